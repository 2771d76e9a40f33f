package dev.linttopology.render.gitops;

import dev.linttopology.render.BuildOptions;
import dev.linttopology.render.FileIndex;
import dev.linttopology.render.data.DataFiles;
import dev.linttopology.render.helm.Helm;
import dev.linttopology.render.kustomize.Kustomization;
import dev.linttopology.render.kustomize.Kustomizer;
import dev.linttopology.render.kustomize.Loader;
import dev.linttopology.render.kustomize.Reach;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.FileTree;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.TextSearch;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files in view, and the evaluators that all their builds share. Safe for several threads. */
public final class BuildContext {
    private final DataFiles files;
    private final FileIndex index;
    private final BuildOptions options;
    private final @Nullable TextSearch wanted;
    private final Loader loader;
    private final Helm helm;
    private final Helm wholeHelm;
    private final PathsInView paths;
    private final ChartCatalog charts;
    private final ChartInflation inflation;
    private final Kustomizer kustomizer;
    private final Map<Path, Reach> reaches = new ConcurrentHashMap<>();

    private final Lazy<Map<Path, String>> kustomizationTexts = new Lazy<>(this::readKustomizations);
    private final Map<String, List<Path>> holders = new ConcurrentHashMap<>();

    public BuildContext(DataFiles files, FileIndex index, BuildOptions options) {
        this(files, index, options, options.wanted(), null, Set.of());
    }

    private BuildContext(
            DataFiles files,
            FileIndex index,
            BuildOptions options,
            @Nullable TextSearch wanted,
            @Nullable BuildContext before,
            Set<Path> changed) {
        this.files = files;
        this.index = index;
        this.options = options;
        this.wanted = wanted;
        paths = before == null
                ? new PathsInView(index.files())
                : before.paths.with(changed.stream()
                        .filter(file -> !before.files.tree().isFile(file))
                        .toList());
        loader = before == null ? new Loader(files, index, wanted) : before.loader.after(files, changed, wanted);
        if (before != null) {
            reaches.putAll(before.reaches);
            reaches.values().removeIf(reach -> changed.stream().anyMatch(reach.files()::contains));
        }
        Helm selective = before == null
                ? new Helm(files, options.wanted())
                : changed.isEmpty() ? before.helm : before.helm.after(files);
        wholeHelm = selective.whole();
        helm = wanted == null ? wholeHelm : selective;
        boolean hasSameCharts =
                before != null && paths == before.paths && changed.stream().noneMatch(ChartCatalog::describesChart);
        charts = before != null && hasSameCharts
                ? before.charts
                : new ChartCatalog(files, helm, paths.all(), options.chartFolders());
        inflation = new ChartInflation(loader, charts, wholeHelm);
        kustomizer = before == null || before.wanted != wanted
                ? new Kustomizer(loader, inflation)
                : before.kustomizer.after(loader, inflation, changed);
    }

    /** A context that keeps what was read of all but the changed files. */
    public BuildContext after(FileTree tree, Set<Path> changed) {
        return new BuildContext(files.after(tree, changed), index, options, wanted, this, changed);
    }

    /** The same, for builds that have every document. */
    public BuildContext whole() {
        return wanted == null ? this : new BuildContext(files, index, options, null, this, Set.of());
    }

    public DataFiles files() {
        return files;
    }

    public FileIndex index() {
        return index;
    }

    public BuildOptions options() {
        return options;
    }

    public PathsInView paths() {
        return paths;
    }

    public Loader loader() {
        return loader;
    }

    public Reach reachOf(Kustomization kustomization) {
        return kustomization.equals(loader.kustomizationIn(kustomization.folder()))
                ? reaches.computeIfAbsent(kustomization.folder(), same -> Reach.of(kustomization, loader))
                : Reach.of(kustomization, loader);
    }

    public ChartCatalog charts() {
        return charts;
    }

    public Helm helm() {
        return helm;
    }

    /** For charts whose output is patched or read, since then any document can matter. */
    Helm wholeHelm() {
        return wholeHelm;
    }

    ChartInflation inflation() {
        return inflation;
    }

    Kustomizer kustomizer() {
        return kustomizer;
    }

    @Nullable
    TextSearch wanted() {
        return wanted;
    }

    /** The path from the top of its repository, which is the same wherever that lies. */
    public String nameOf(Path path) {
        String name = FileNames.relative(index.topOf(path), path);
        return name.isEmpty() ? "." : name;
    }

    private Map<Path, String> readKustomizations() {
        Map<Path, String> texts = new LinkedHashMap<>();
        paths.kustomizations()
                .forEach(path -> texts.put(path, files.startOf(path).source().text()));
        return texts;
    }

    /** The files that may hold or generate an object of this kind and name. */
    List<Path> holdersOf(String kind, String name) {
        return holders.computeIfAbsent(
                kind + "/" + name,
                same -> Stream.concat(
                                index.withKind(kind).stream()
                                        .filter(path -> files.startOf(path)
                                                .source()
                                                .text()
                                                .contains(name)),
                                kustomizationTexts.get().entrySet().stream()
                                        .filter(file -> file.getValue().contains(name))
                                        .map(Map.Entry::getKey))
                        .distinct()
                        .toList());
    }
}
