package dev.linttopology.render.data;

import dev.linttopology.render.Origin;
import dev.linttopology.source.FileTree;
import dev.linttopology.source.Input;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The files of a tree, each read and parsed once. Any thread may ask, and must not change what it gets. */
public final class DataFiles {
    private final FileTree tree;
    private final Map<Path, Source> sources = new ConcurrentHashMap<>();
    private final Map<Path, Parsed> parsed = new ConcurrentHashMap<>();

    private final @Nullable DataFiles before;
    private final Set<Path> changed;

    public DataFiles(FileTree tree) {
        this(tree, null, Set.of());
    }

    private DataFiles(FileTree tree, @Nullable DataFiles before, Set<Path> changed) {
        this.tree = tree;
        this.before = before;
        this.changed = changed;
    }

    /** The files of a tree in which only the given ones differ. What is read of the others is shared. */
    public DataFiles after(FileTree changedTree, Set<Path> differing) {
        return new DataFiles(changedTree, this, differing);
    }

    public FileTree tree() {
        return tree;
    }

    /** Throws {@link InputException} where the file cannot be read. */
    public Source source(Path path) {
        if (before != null && !changed.contains(path)) {
            return before.source(path);
        }
        Source known = sources.get(path);
        if (known != null) {
            return known;
        }
        // Reading must not hold a lock of the map, for which other threads would wait.
        Source fresh = tree.read(path);
        return Objects.requireNonNullElse(sources.putIfAbsent(path, fresh), fresh);
    }

    /** A file that cannot be read is a problem at its own start. */
    public Parsed read(Path path) {
        if (before != null && !changed.contains(path)) {
            return before.read(path);
        }
        Parsed known = parsed.get(path);
        if (known != null) {
            return known;
        }
        // Parsing can take long, and must not hold a lock of the map.
        Parsed fresh = parse(path);
        return Objects.requireNonNullElse(parsed.putIfAbsent(path, fresh), fresh);
    }

    /** The start of a file, which need not exist. */
    public Origin startOf(Path path) {
        Source source;
        try {
            source = source(path);
        } catch (InputException e) {
            source = Source.ofText(Input.of(tree.nameOf(path), path, new byte[0]), "");
        }
        return new Origin(source, new Span(0, 0));
    }

    private Parsed parse(Path path) {
        try {
            return DataReader.read(source(path));
        } catch (InputException e) {
            return new Parsed(List.of(), List.of(new UnknownData(startOf(path), e.reason())));
        }
    }
}
