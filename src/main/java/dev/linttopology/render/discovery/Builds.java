package dev.linttopology.render.discovery;

import dev.linttopology.render.Build;
import dev.linttopology.render.BuildOptions;
import dev.linttopology.render.FileIndex;
import dev.linttopology.render.data.DataFiles;
import dev.linttopology.render.gitops.BuildContext;
import dev.linttopology.render.gitops.ChartCatalog;
import dev.linttopology.render.gitops.FileSet;
import dev.linttopology.render.gitops.GitOpsObjects;
import dev.linttopology.render.gitops.ReleasePlan;
import dev.linttopology.source.FileTree;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Parallel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the builds of a project and evaluates each once, when it is first asked for. Safe for several threads. */
public final class Builds {
    private final Lazy<BuildContext> context;
    private final Lazy<Roots> roots;
    private final Lazy<Builds> whole;
    private final Lazy<FileSet> releasesWithOutsideValues = new Lazy<>(this::findReleasesWithOutsideValues);
    private final Lazy<List<ReleasePlan>> underUnreadValues = new Lazy<>(this::findReleasesWithUnreadValues);
    private final Map<String, Build> built = new ConcurrentHashMap<>();
    private final Map<Path, Map<Path, FoundBuild>> conventions = new ConcurrentHashMap<>();

    public Builds(FileTree tree, FileIndex index, BuildOptions options) {
        this(() -> new BuildContext(new DataFiles(tree), index, options));
    }

    private Builds(Supplier<BuildContext> source) {
        context = new Lazy<>(source);
        roots = new Lazy<>(() -> new Roots(context.get(), built));
        whole = new Lazy<>(() -> new Builds(() -> context.get().whole()));
    }

    /** The builds in which any of the files has a say, in a fixed order. */
    public List<Build> reading(Collection<Path> files) {
        return reading(files, build -> {});
    }

    /** The same, with something to do for each as soon as it is evaluated, when what it was made from is still in memory. */
    public List<Build> reading(Collection<Path> files, Consumer<Build> atOnce) {
        FileSet asked = new FileSet(context.get().files().tree().withOtherNames(files));
        List<FoundBuild> wanted =
                found(asked).stream().filter(found -> found.mayRead(asked)).toList();
        return Parallel.map(wanted, found -> {
                    Optional<Build> reader = Optional.of(found.build()).filter(build -> asked.hasAny(build.files()));
                    reader.ifPresent(atOnce);
                    return reader;
                })
                .stream()
                .flatMap(Optional::stream)
                .sorted(Comparator.comparing(Build::name))
                .toList();
    }

    /**
     * Finds here the builds that were found in another version of the project. A build's name is the way to it from its
     * root, so this follows only those ways, which is much less work than finding all that read some files.
     */
    public List<Build> findAgain(Collection<Build> others) {
        Map<String, Build> byName = new HashMap<>();
        Set<String> ways = new HashSet<>();
        Set<Path> charts = new LinkedHashSet<>();
        for (Build other : others) {
            String name = other.name();
            byName.put(name, other);
            for (int end = name.indexOf(Build.STEP); end >= 0; end = name.indexOf(Build.STEP, end + 1)) {
                ways.add(name.substring(0, end));
            }
            if (other.chartFacts() != null && other.root() != null) {
                charts.add(other.root());
            }
        }
        List<FoundBuild> level = roots.get().candidateRoots(ways);
        for (Path chart : charts) {
            level.addAll(conventionsOf(chart).values());
        }
        Map<String, FoundBuild> wanted = new LinkedHashMap<>();
        while (!level.isEmpty()) {
            List<FoundBuild> next = new ArrayList<>();
            for (FoundBuild found : level) {
                Build other = byName.get(found.name());
                if (other != null && found.isDefinedIn(other.definedAt().fileId())) {
                    wanted.putIfAbsent(found.name(), found);
                }
                if (ways.contains(found.way())) {
                    next.addAll(found.deployments());
                    next.addAll(found.releases());
                }
            }
            level = next;
        }
        return Parallel.map(List.copyOf(wanted.values()), FoundBuild::build);
    }

    /** Whether a file lies under values that cannot be read, such as encrypted ones, in some release. */
    public boolean liesUnderUnreadValues(Path file) {
        FileSet asked = new FileSet(List.of(file));
        return underUnreadValues.get().stream().anyMatch(release -> release.mayRead(asked));
    }

    private List<ReleasePlan> findReleasesWithUnreadValues() {
        return found(new FileSet(context.get().charts().inView())).stream()
                .map(FoundBuild::plan)
                .filter(ReleasePlan.class::isInstance)
                .map(ReleasePlan.class::cast)
                .filter(ReleasePlan::hasUnreadValues)
                .toList();
    }

    /** Whether something in view applies this file as a patch. This evaluates no build. */
    public boolean isPatch(Path file) {
        return roots.get().patches().contains(file);
    }

    /** Whether a kustomization in view lists this file. This evaluates no build. */
    public boolean isListed(Path file) {
        return roots.get().listed().contains(file);
    }

    /** The builds of a tree in which only the given files differ. What was read of the others is kept. */
    public Builds after(FileTree changed, Set<Path> edited) {
        Set<Path> files = changed.withOtherNames(edited);
        Builds next = new Builds(() -> context.get().after(changed, files));
        built.forEach((name, build) -> {
            if (files.stream().noneMatch(build.files()::contains)) {
                next.built.put(name, build);
            }
        });
        return next;
    }

    /** The same builds with every document made, also those that no rule wants. A fix must leave those as they are. */
    public Builds whole() {
        return whole.get();
    }

    /** Every build that may read the files, and some more. */
    private List<FoundBuild> found(FileSet asked) {
        BuildContext view = context.get();
        boolean aboutCharts =
                view.charts().holdsAny(asked) || !view.options().values().isEmpty();
        List<FoundBuild> all = new ArrayList<>();
        List<FoundBuild> level = new ArrayList<>();
        for (Roots.Root root : roots.get().all()) {
            if (root.isBuild()) {
                all.add(root.found());
            }
            if (root.descends()) {
                level.add(root.found());
            }
        }
        while (!level.isEmpty()) {
            List<FoundBuild> holders = level.stream()
                    .filter(found -> found.mayDrawOn(roots.get().scope().releasing()))
                    .filter(found ->
                            aboutCharts || found.mayRead(asked) || found.mayDrawOn(releasesWithOutsideValues.get()))
                    .toList();
            List<FoundBuild> next = new ArrayList<>();
            level.forEach(found -> next.addAll(found.deployments()));
            Parallel.map(holders, FoundBuild::releases).forEach(next::addAll);
            all.addAll(next);
            level = next;
        }
        addCharts(asked, all);
        return all;
    }

    /** A release can read a file outside its chart and the build that defines it only through one of these fields. */
    private FileSet findReleasesWithOutsideValues() {
        BuildContext view = context.get();
        return new FileSet(view.index().withKind(GitOpsObjects.RELEASE_KIND).stream()
                .filter(file -> Stream.of("valuesFrom", "valuesFile", "chartRef")
                        .anyMatch(view.files().startOf(file).source().text()::contains))
                .toList());
    }

    /** Adds the builds that charts have by convention or through {@code --values}. */
    private void addCharts(FileSet asked, List<FoundBuild> all) {
        BuildContext view = context.get();
        ChartCatalog catalog = view.charts();
        List<Path> named =
                view.options().named().stream().filter(catalog::isChart).toList();
        boolean given = !view.options().values().isEmpty();
        List<Path> charts = Stream.concat(
                        catalog.inView().stream()
                                .filter(chart -> !catalog.isSubchart(chart)
                                        && !roots.get().definesBuilds(chart)),
                        named.stream()
                                .filter(chart -> given
                                        || catalog.isSubchart(chart)
                                        || !roots.get().definesBuilds(chart)))
                .distinct()
                .filter(chart -> (given && named.contains(chart)) || catalog.mayRead(chart, asked))
                .toList();
        if (charts.isEmpty()) {
            return;
        }
        all.removeIf(found -> given && found.plan() instanceof ReleasePlan release && named.contains(release.chart()));
        Set<Path> covered = new HashSet<>();
        all.forEach(found -> covered.addAll(Objects.requireNonNull(found.plan()).covers()));
        Parallel.map(charts, this::conventionsOf);
        for (Path chart : charts) {
            conventionsOf(chart).forEach((key, found) -> {
                if (hasGivenValues(chart) || !covered.contains(key)) {
                    all.add(found);
                }
            });
        }
    }

    private boolean hasGivenValues(Path chart) {
        BuildOptions options = context.get().options();
        return !options.values().isEmpty() && options.named().contains(chart);
    }

    private Map<Path, FoundBuild> conventionsOf(Path chart) {
        FoundBuild.Scope scope = roots.get().scope();
        List<Path> values = context.get().options().values();
        return conventions.computeIfAbsent(
                chart,
                same -> hasGivenValues(chart)
                        ? Map.of(chart, ChartConventions.withValues(scope, chart, values))
                        : ChartConventions.of(scope, chart));
    }
}
