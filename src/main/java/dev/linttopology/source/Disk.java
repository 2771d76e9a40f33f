package dev.linttopology.source;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * What a run has seen of the disk, so that it asks the system nothing twice. Builds probe many paths that the walk has
 * already listed, and read many files that the search has already read. It never learns of a write, so a run writes last.
 * Safe for several threads.
 */
final class Disk {
    private static final long MAX_KEPT_CHARACTERS = 64 << 20;

    private final Map<String, Listing> listings = new ConcurrentHashMap<>();
    /** From each symbolic link that a walk has followed to its target, and back. */
    private final Map<Path, Set<Path>> twins = new ConcurrentHashMap<>();

    private final Map<Path, Optional<Path>> workTrees = new ConcurrentHashMap<>();
    private final Map<String, Source> texts = new ConcurrentHashMap<>();
    private final AtomicLong room =
            new AtomicLong(Math.min(MAX_KEPT_CHARACTERS, Runtime.getRuntime().maxMemory() / 16));

    /** On macOS and Windows a file also answers to other spellings of its name, so only the system can call it absent. */
    private final Kind unlisted = System.getProperty("os.name").equals("Linux") ? Kind.ABSENT : Kind.OTHER;

    /** What a name in a folder stands for. Only the system can say more about a link or a device. */
    enum Kind {
        FILE,
        FOLDER,
        ABSENT,
        OTHER
    }

    /** The real path is null where it is the path by which the folder was reached. */
    private record Listing(@Nullable Path real, Map<String, Kind> entries) {}

    /** Notes all the entries of a folder. */
    void note(Path folder, Path real, Map<String, Kind> entries) {
        listings.put(folder.toString(), new Listing(real.equals(folder) ? null : real, entries));
    }

    void noteLink(Path link, Path target) {
        twins.computeIfAbsent(link, same -> ConcurrentHashMap.newKeySet()).add(target);
        twins.computeIfAbsent(target, same -> ConcurrentHashMap.newKeySet()).add(link);
    }

    boolean hasMetLinks() {
        return !twins.isEmpty();
    }

    List<Path> otherNamesOf(Path path) {
        List<Path> names = new ArrayList<>(0);
        for (Path above = twins.isEmpty() ? null : path; above != null; above = above.getParent()) {
            for (Path twin : twins.getOrDefault(above, Set.of())) {
                names.add(twin.resolve(above.relativize(path)));
            }
        }
        return names;
    }

    private @Nullable Listing listingAbove(String path) {
        int separator = path.lastIndexOf(File.separatorChar);
        return separator < 0 || path.endsWith(".") ? null : listings.get(path.substring(0, separator));
    }

    private Kind kindOf(Path path) {
        String text = path.toString();
        Listing listing = listingAbove(text);
        return listing == null
                ? Kind.OTHER
                : listing.entries.getOrDefault(text.substring(text.lastIndexOf(File.separatorChar) + 1), unlisted);
    }

    boolean isFile(Path path) {
        Kind kind = kindOf(path);
        return kind == Kind.OTHER ? path.toFile().isFile() : kind == Kind.FILE;
    }

    boolean isFolder(Path path) {
        Kind kind = kindOf(path);
        return kind == Kind.OTHER ? path.toFile().isDirectory() : kind == Kind.FOLDER;
    }

    boolean isLink(Path path) {
        return kindOf(path) == Kind.OTHER && Files.isSymbolicLink(path);
    }

    /** None if the folder cannot be listed. */
    Collection<String> namesIn(Path folder) {
        Listing listing = listings.get(folder.toString());
        if (listing != null) {
            return listing.entries.keySet();
        }
        Kind kind = kindOf(folder);
        String[] names = kind == Kind.FILE || kind == Kind.ABSENT
                ? null
                : folder.toFile().list();
        return names == null ? List.of() : List.of(names);
    }

    Path realPath(Path path) {
        Kind kind = kindOf(path);
        if (kind == Kind.OTHER) {
            try {
                return path.toRealPath();
            } catch (IOException absent) {
                return path;
            }
        }
        Path folder = requireNonNull(listingAbove(path.toString())).real;
        return folder == null || kind == Kind.ABSENT ? path : folder.resolve(path.getFileName());
    }

    @Nullable
    Path workTree(Path path) {
        Optional<Path> top = workTrees.get(path);
        if (top == null) {
            Path marker = path.resolve(FileNames.GIT_FOLDER);
            Path parent = path.getParent();
            boolean isTop = kindOf(path) != Kind.FILE && kindOf(marker) != Kind.ABSENT && Files.exists(marker);
            top = Optional.ofNullable(isTop ? path : parent == null ? null : workTree(parent));
            workTrees.put(path, top);
        }
        return top.orElse(null);
    }

    /** Texts are kept as long as there is room, and all readers of a file then share one. */
    Source read(Input input) {
        Source kept = texts.get(input.id());
        if (kept != null) {
            return kept.as(input);
        }
        Source fresh = Source.read(input);
        if (room.addAndGet(-fresh.text().length()) >= 0) {
            texts.put(input.id(), fresh);
        } else {
            room.addAndGet(fresh.text().length());
        }
        return fresh;
    }
}
