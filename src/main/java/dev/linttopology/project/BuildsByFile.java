package dev.linttopology.project;

import static java.util.Objects.requireNonNull;

import dev.linttopology.render.Build;
import dev.linttopology.render.discovery.Builds;
import dev.linttopology.source.FileTree;
import dev.linttopology.source.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Tells which builds a file has a say in, and remembers the answer, since finding builds takes long. */
final class BuildsByFile {
    private final FileTree tree;
    private final Builds builds;
    private final Map<Path, List<Build>> known = new ConcurrentHashMap<>();

    BuildsByFile(FileTree tree, Builds builds) {
        this.tree = tree;
        this.builds = builds;
    }

    List<Build> reading(Input input) {
        Path path = input.path();
        if (path != null && !known.containsKey(path)) {
            find(List.of(input), build -> {});
        }
        return path == null ? List.of() : requireNonNull(known.get(path));
    }

    /** In the order of their names. */
    List<Build> readingAny(Collection<Input> inputs) {
        List<Input> unasked = inputs.stream()
                .filter(input -> input.path() != null && !known.containsKey(input.path()))
                .toList();
        if (!unasked.isEmpty()) {
            find(unasked, build -> {});
        }
        Map<String, Build> byName = new TreeMap<>();
        inputs.forEach(input -> reading(input).forEach(build -> byName.put(build.name(), build)));
        return List.copyOf(byName.values());
    }

    /** Searches for the builds of some files, whether or not they are known. */
    List<Build> find(Collection<Input> inputs, Consumer<Build> atOnce) {
        Map<Path, List<Build>> byFile = new LinkedHashMap<>();
        for (Input input : inputs) {
            Path path = input.path();
            if (path != null) {
                byFile.put(path, new ArrayList<>(0));
            }
        }
        List<Build> found = builds.reading(byFile.keySet(), atOnce);
        for (Build build : found) {
            for (Path file : tree.withOtherNames(build.files())) {
                List<Build> readers = byFile.get(file);
                if (readers != null) {
                    readers.add(build);
                }
            }
        }
        known.putAll(byFile);
        return found;
    }
}
