package dev.linttopology.source;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The files that a run can read: those on disk, with other versions of some laid over them. A fix that is being verified
 * and a git revision are such versions. A tree never changes. Paths are absolute and normalized.
 */
public final class FileTree {
    private final Path workingFolder;
    private final @Nullable Disk disk;
    /** An empty value stands for a file that is not there, whatever the disk holds. */
    private final NavigableMap<String, Optional<byte[]>> versions;

    /** The same versions by the paths without links, so that they also hold for a file that is reached through one. */
    private final Map<Path, Optional<byte[]>> byRealPath = new HashMap<>();

    private FileTree(Path workingFolder, @Nullable Disk disk, NavigableMap<String, Optional<byte[]>> versions) {
        this.workingFolder = workingFolder;
        this.disk = disk;
        this.versions = versions;
        if (disk != null) {
            versions.forEach((name, content) -> {
                // A link that is not there takes nothing from its target.
                if (content.isPresent() || !disk.isLink(Path.of(name))) {
                    byRealPath.put(disk.realPath(Path.of(name)), content);
                }
            });
        }
    }

    public static FileTree onDisk(Path workingFolder) {
        return new FileTree(workingFolder, new Disk(), new TreeMap<>());
    }

    /** A tree that holds only what is added to it. */
    public static FileTree inMemory(Path workingFolder) {
        return new FileTree(workingFolder, null, new TreeMap<>());
    }

    /** This tree with other content for some files, which need not exist yet. */
    public FileTree with(Map<Path, byte[]> contents) {
        NavigableMap<String, Optional<byte[]>> all = new TreeMap<>(versions);
        contents.forEach((path, content) -> all.put(path.toString(), Optional.of(content)));
        return new FileTree(workingFolder, disk, all);
    }

    public FileTree without(Collection<Path> files) {
        NavigableMap<String, Optional<byte[]>> all = new TreeMap<>(versions);
        files.forEach(path -> all.put(path.toString(), Optional.empty()));
        return new FileTree(workingFolder, disk, all);
    }

    public Path workingFolder() {
        return workingFolder;
    }

    /** The path as the user would type it in the working folder. */
    public String nameOf(Path path) {
        String name = FileNames.relative(workingFolder, path);
        return name.isEmpty() ? "." : name;
    }

    @SuppressWarnings("NullableOptional")
    private @Nullable Optional<byte[]> versionOf(Path path) {
        Optional<byte[]> version = versions.get(path.toString());
        return version != null || byRealPath.isEmpty() ? version : byRealPath.get(realPath(path));
    }

    /** The other paths by which a walk has reached the same file or folder, through symbolic links or past them. */
    public List<Path> otherNamesOf(Path path) {
        return disk == null ? List.of() : disk.otherNamesOf(path);
    }

    /** Some paths with all their other names. */
    public Set<Path> withOtherNames(Collection<Path> paths) {
        if (paths instanceof Set<Path> set && (disk == null || !disk.hasMetLinks())) {
            return Collections.unmodifiableSet(set);
        }
        Set<Path> all = new LinkedHashSet<>(paths);
        paths.forEach(path -> all.addAll(otherNamesOf(path)));
        return Collections.unmodifiableSet(all);
    }

    public boolean isFile(Path path) {
        Optional<byte[]> version = versionOf(path);
        return version != null ? version.isPresent() : disk != null && disk.isFile(path);
    }

    public boolean isFolder(Path path) {
        return !addedUnder(path).isEmpty() || (disk != null && disk.isFolder(path));
    }

    /** The files and folders in a folder, in name order; none if it cannot be listed. */
    public List<Path> list(Path folder) {
        Set<String> names = new TreeSet<>();
        for (String name : disk == null ? List.<String>of() : disk.namesIn(folder)) {
            if (versions.isEmpty() || !isRemoved(folder.resolve(name))) {
                names.add(name);
            }
        }
        addedUnder(folder)
                .forEach(file -> names.add(file.getName(folder.getNameCount()).toString()));
        return names.stream().map(folder::resolve).toList();
    }

    public boolean isLink(Path path) {
        return disk != null && disk.isLink(path);
    }

    /** The path without symbolic links; the path itself where that cannot be told. */
    public Path realPath(Path path) {
        return disk == null ? path : disk.realPath(path);
    }

    /** The top of the git work tree that holds a path, if one does. */
    public @Nullable Path workTree(Path path) {
        return disk == null ? null : disk.workTree(path);
    }

    /** The path that the user means by a name. Above a symbolic link lies the folder that holds its target. */
    public Path resolve(String name) {
        try {
            Path whole = workingFolder.resolve(name);
            Path resolved = name.contains("..") ? whole.getRoot() : null;
            if (resolved == null) {
                return inOwnSpelling(whole.normalize());
            }
            for (Path step : whole) {
                boolean leavesLink = step.toString().equals("..") && Files.isSymbolicLink(resolved);
                resolved = (leavesLink ? realPath(resolved) : resolved)
                        .resolve(step)
                        .normalize();
            }
            return inOwnSpelling(resolved);
        } catch (InvalidPathException e) {
            throw new InputException(name + ": not a usable path: " + e.getReason(), e);
        }
    }

    /** A shell's $PWD may lead to the project through a link. Patterns and baselines must still know its files. */
    private Path inOwnSpelling(Path path) {
        Path top = path.startsWith(workingFolder)
                ? workingFolder
                : requireNonNullElse(workTree(workingFolder), workingFolder);
        if (path.startsWith(top) || !realPath(path).startsWith(realPath(top))) {
            return path;
        }
        Path entrance = path;
        for (Path above = path; above != null; above = above.getParent()) {
            entrance = realPath(above).startsWith(realPath(top)) ? above : entrance;
        }
        return top.resolve(realPath(top).relativize(realPath(entrance))).resolve(entrance.relativize(path));
    }

    public Input input(Path path) {
        return input(nameOf(path), path);
    }

    public Input input(String name, Path path) {
        Optional<byte[]> version = versionOf(path);
        if (version == null && disk != null) {
            return Input.file(name, path);
        }
        if (version == null || version.isEmpty()) {
            throw new InputException("cannot read: no such file or folder");
        }
        return Input.of(name, path, version.get());
    }

    /** Throws {@link InputException} where the file cannot be read. */
    public Source read(Path path) {
        return read(input(path));
    }

    public Source read(Input input) {
        return disk != null && input.isOnDisk() ? disk.read(input) : Source.read(input);
    }

    /** Null for a tree in memory. */
    @Nullable
    Disk disk() {
        return disk;
    }

    boolean isRemoved(Path path) {
        Optional<byte[]> version = versionOf(path);
        return version != null && version.isEmpty();
    }

    /** The files at any depth below a folder that this tree has its own content for. */
    List<Path> addedUnder(Path folder) {
        if (versions.isEmpty()) {
            return List.of();
        }
        String prefix = FileNames.prefixBelow(folder, "");
        List<Path> files = new ArrayList<>();
        versions.subMap(prefix, prefix + Character.MAX_VALUE).forEach((name, content) -> {
            if (content.isPresent()) {
                files.add(Path.of(name));
            }
        });
        return files;
    }
}
