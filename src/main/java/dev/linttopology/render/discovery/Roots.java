package dev.linttopology.render.discovery;

import dev.linttopology.render.Build;
import dev.linttopology.render.BuildOptions;
import dev.linttopology.render.ClusterName;
import dev.linttopology.render.data.StringData;
import dev.linttopology.render.data.TracedText;
import dev.linttopology.render.gitops.BuildContext;
import dev.linttopology.render.gitops.DefinedPlan;
import dev.linttopology.render.gitops.Destination;
import dev.linttopology.render.gitops.FileSet;
import dev.linttopology.render.gitops.GitOpsObjects;
import dev.linttopology.render.gitops.Helmfiles;
import dev.linttopology.render.gitops.KustomizePlan;
import dev.linttopology.render.gitops.Plan;
import dev.linttopology.render.gitops.ReleasePlan;
import dev.linttopology.render.gitops.ReleaseValues;
import dev.linttopology.render.helm.Layer;
import dev.linttopology.render.kustomize.Kustomization;
import dev.linttopology.render.kustomize.Reach;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.Keywords;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Parallel;
import dev.linttopology.source.TextSearch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the search for builds starts: what the configuration declares, and what nothing else in view deploys. */
final class Roots {
    private static final TextSearch GITOPS_GROUPS = new Keywords(List.of("argoproj.io", "fluxcd.io"));

    private final FoundBuild.Scope scope;
    private final BuildContext context;
    private final Map<Path, Kustomization> kustomizations = new TreeMap<>();
    private final Lazy<Reached> reached = new Lazy<>(this::findReached);
    private final Set<Path> definitionFiles = new TreeSet<>();
    private final Set<Path> helmfilesRead = new HashSet<>();
    private @Nullable List<FoundBuild> candidateRoots;
    private final Lazy<List<Root>> all = new Lazy<>(this::find);

    /**
     * One start of the search.
     *
     * @param isBuild false for a file of definitions, and for a kustomization that another build deploys
     * @param descends false where the builds that it defines are found from another root
     */
    record Root(FoundBuild found, boolean isBuild, boolean descends) {}

    /** What the kustomizations list, which of that they apply as patches, and which others they include. */
    private record Reached(Set<Path> listed, Set<Path> patches, Set<Path> bases) {}

    Roots(BuildContext context, Map<String, Build> built) {
        this.context = context;
        List<Path> folders = Stream.concat(
                        context.paths().kustomizations().stream().map(Path::getParent),
                        context.options().named().stream())
                .distinct()
                .toList();
        Parallel.map(folders, folder -> Optional.ofNullable(context.loader().kustomizationIn(folder)))
                .forEach(found ->
                        found.ifPresent(kustomization -> kustomizations.put(kustomization.folder(), kustomization)));

        GitOpsObjects.DEPLOYING_KINDS.forEach(
                kind -> definitionFiles.addAll(context.index().withKind(kind)));
        kustomizations.values().forEach(kustomization -> definitionFiles.remove(kustomization.file()));
        // Other projects have a kind named Application too, and finding out costs a build.
        definitionFiles.removeIf(file -> {
            String text = context.files().startOf(file).source().text();
            return !GITOPS_GROUPS.occursIn(text) && !text.contains("{{");
        });
        List<Path> releasing = context.index().withKind(GitOpsObjects.RELEASE_KIND);
        scope = new FoundBuild.Scope(
                context, new FileSet(definitionFiles), new FileSet(releasing), built, new AtomicInteger());
        definitionFiles.addAll(releasing);
    }

    private Reached findReached() {
        Reached all = new Reached(new HashSet<>(), new HashSet<>(), new HashSet<>());
        Parallel.map(List.copyOf(kustomizations.values()), context::reachOf);
        kustomizations.values().forEach(kustomization -> noteReach(kustomization, all));
        return all;
    }

    /** Of kustomizations that include each other, the first stays a root, so that the cycle is reported. */
    private void noteReach(Kustomization kustomization, Reached into) {
        Reach reach = context.reachOf(kustomization);
        into.listed.addAll(reach.files());
        into.patches.addAll(reach.patches());
        Path folder = kustomization.folder();
        for (Path base : kustomization.isComponent() ? Set.<Path>of() : reach.included()) {
            boolean inCycle = reach.included().contains(folder)
                    && kustomizations.containsKey(base)
                    && context.reachOf(Objects.requireNonNull(kustomizations.get(base)))
                            .included()
                            .contains(folder);
            if (!inCycle || folder.compareTo(base) < 0) {
                into.bases.add(base);
            }
        }
    }

    FoundBuild.Scope scope() {
        return scope;
    }

    /** The files that kustomizations apply as patches. */
    Set<Path> patches() {
        return reached.get().patches;
    }

    Set<Path> listed() {
        return reached.get().listed;
    }

    List<Root> all() {
        return all.get();
    }

    /**
     * All that may be a root, without the work of telling which are. Only the helmfiles with the given names are read. Each
     * is made once, since the definitions below it count towards a limit.
     */
    synchronized List<FoundBuild> candidateRoots(Set<String> helmfileNames) {
        if (candidateRoots == null) {
            candidateRoots = new ArrayList<>(candidates(Set.of(), Set.of()).values());
            candidateRoots.addAll(
                    0, context.options().declared().stream().map(this::declared).toList());
        }
        candidateRoots.addAll(
                helmfiles(file -> helmfileNames.contains(context.nameOf(file)) && helmfilesRead.add(file)));
        return new ArrayList<>(candidateRoots);
    }

    /** Whether the chart's builds may define others, so that they are roots, and not left to the last. */
    boolean definesBuilds(Path chart) {
        Path templates = chart.resolve("templates");
        return scope.deploying().touches(templates) || scope.releasing().touches(templates);
    }

    private List<Root> find() {
        List<Root> roots = new ArrayList<>();
        context.options().declared().forEach(declared -> roots.add(new Root(declared(declared), true, true)));
        helmfiles(file -> true).forEach(found -> roots.add(new Root(found, true, true)));
        Set<Path> bases = reached.get().bases;
        Map<Path, FoundBuild> candidates = candidates(bases, listed());
        Map<Path, Set<Path>> covers = new LinkedHashMap<>();
        Set<Path> taken = new HashSet<>();
        roots.forEach(root -> addCovered(root.found, true, taken));
        List<Path> keys = List.copyOf(candidates.keySet());
        List<Set<Path>> covered = Parallel.map(
                keys, key -> addCovered(Objects.requireNonNull(candidates.get(key)), false, new HashSet<>()));
        for (int index = 0; index < keys.size(); index++) {
            if (!covered.get(index).isEmpty()) {
                covers.put(keys.get(index), covered.get(index));
            }
        }
        candidates.forEach((key, found) -> {
            Set<Path> own = covers.getOrDefault(key, Set.of());
            boolean deployed = taken.contains(key)
                    || bases.contains(key)
                    || covers.entrySet().stream()
                            .anyMatch(other -> !other.getKey().equals(key)
                                    && other.getValue().contains(key)
                                    && (!own.contains(other.getKey())
                                            || other.getKey().compareTo(key) < 0));
            boolean named =
                    kustomizations.containsKey(key) && context.options().named().contains(key);
            if (!deployed || named) {
                roots.add(new Root(
                        found,
                        found.plan() != null && (named || !own.contains(key)),
                        !deployed || bases.contains(key)));
            }
        });
        return roots;
    }

    private static Set<Path> addCovered(FoundBuild found, boolean itself, Set<Path> covered) {
        Plan plan = found.plan();
        if (itself && plan != null) {
            covered.addAll(plan.covers());
        }
        found.deployments().forEach(child -> addCovered(child, true, covered));
        return covered;
    }

    /** The possible roots, by their folder or file. One is no root after all if another build deploys that path. */
    private Map<Path, FoundBuild> candidates(Set<Path> bases, Set<Path> listed) {
        Map<Path, FoundBuild> candidates = new LinkedHashMap<>();
        kustomizations.forEach((folder, kustomization) -> {
            if (context.options().named().contains(folder)
                    || !(bases.contains(folder) || kustomization.isComponent() || isTemplate(folder))) {
                Plan plan = new KustomizePlan(
                        context, kustomization, kustomization.settings().origin(), "", Destination.ANY);
                candidates.put(folder, FoundBuild.of(scope, context.nameOf(folder), plan, folder, Set.of()));
            }
        });
        definitionFiles.stream()
                .filter(file -> !listed.contains(file) && !isTemplate(file))
                .forEach(file -> candidates.put(file, FoundBuild.loose(scope, file)));
        for (Path chart : context.charts().inView()) {
            if (definesBuilds(chart) && !context.charts().isSubchart(chart)) {
                ChartConventions.of(scope, chart).forEach(candidates::putIfAbsent);
            }
        }
        return candidates;
    }

    private boolean isTemplate(Path path) {
        if (!path.toString().contains("templates")) {
            return false;
        }
        for (Path folder = path; folder.getParent() != null; folder = folder.getParent()) {
            if (FileNames.last(folder).equals("templates")
                    && context.charts().inView().contains(folder.getParent())) {
                return true;
            }
        }
        return false;
    }

    private List<FoundBuild> helmfiles(Predicate<Path> wanted) {
        List<Path> files = context.paths().helmfiles().stream().filter(wanted).toList();
        List<Helmfiles> read = Parallel.map(files, file -> new Helmfiles(context, file));
        Set<Path> included = new HashSet<>();
        read.forEach(helmfile -> included.addAll(helmfile.included()));
        List<FoundBuild> roots = new ArrayList<>();
        for (int index = 0; index < files.size(); index++) {
            Path file = files.get(index);
            Map<String, List<DefinedPlan>> environments =
                    included.contains(file) ? Map.of() : read.get(index).byEnvironment();
            environments.forEach((environment, plans) -> {
                String way = context.nameOf(file) + (environment.equals("default") ? "" : Build.STEP + environment);
                roots.addAll(FoundBuild.all(scope, way, plans, Objects.requireNonNull(file.getParent())));
            });
        }
        return roots;
    }

    private FoundBuild declared(BuildOptions.Declared declared) {
        Path file = declared.where().source().input().path();
        Destination destination = new Destination(List.of(declared.root()), declared.minor(), ClusterName.UNKNOWN);
        Kustomization kustomization = context.charts().isChart(declared.root())
                ? null
                : context.loader().kustomizationIn(declared.root());
        Plan plan;
        if (kustomization != null) {
            plan = new KustomizePlan(context, kustomization, declared.where(), declared.namespace(), destination);
        } else {
            ReleaseValues values = new ReleaseValues(context.loader());
            declared.values().forEach(path -> values.addFile(path, declared.where()));
            declared.set()
                    .forEach(argument ->
                            values.add(Layer.set(new StringData(TracedText.of(argument), argument), false)));
            String release = declared.release().isEmpty() ? ChartConventions.RELEASE : declared.release();
            plan = new ReleasePlan(
                    context,
                    declared.root(),
                    new ReleasePlan.Settings(
                            declared.where(), release, declared.namespace(), destination, values, List.of()));
        }
        return FoundBuild.of(scope, declared.name(), plan, declared.root(), file == null ? Set.of() : Set.of(file));
    }
}
