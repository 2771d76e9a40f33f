package dev.linttopology.render.gitops;

import dev.linttopology.render.kustomize.Kustomization;
import dev.linttopology.render.kustomize.Trees;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.Lazy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The paths of the files in view, and the picks from them that builds ask for. Safe for several threads. */
public final class PathsInView {
    private final List<Path> all;
    private final Map<String, List<Path>> byStart = new ConcurrentHashMap<>();
    private final Lazy<List<Path>> kustomizations;
    private final Lazy<List<Path>> helmfiles;

    PathsInView(List<Path> all) {
        this.all = all;
        kustomizations = new Lazy<>(() -> all.stream()
                .filter(path -> Kustomization.FILE_NAMES.contains(FileNames.last(path)))
                .toList());
        helmfiles = new Lazy<>(
                () -> all.stream().filter(Helmfiles::isHelmfile).sorted().toList());
    }

    PathsInView with(List<Path> added) {
        return added.isEmpty() ? this : new PathsInView(Trees.joined(all, added));
    }

    List<Path> all() {
        return all;
    }

    List<Path> startingWith(String start) {
        return byStart.computeIfAbsent(
                start,
                same -> all.stream()
                        .filter(path -> path.toString().startsWith(same))
                        .toList());
    }

    /** The files that have the name of a kustomization. */
    public List<Path> kustomizations() {
        return kustomizations.get();
    }

    public List<Path> helmfiles() {
        return helmfiles.get();
    }
}
