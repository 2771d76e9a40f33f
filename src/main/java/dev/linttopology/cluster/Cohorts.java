package dev.linttopology.cluster;

import static java.util.Objects.requireNonNull;

import dev.linttopology.placement.Formula;
import dev.linttopology.placement.NodeIndex;
import dev.linttopology.project.Project;
import dev.linttopology.render.Build;
import dev.linttopology.scheduler.NodeGroup;
import dev.linttopology.scheduler.PodSpec;
import dev.linttopology.scheduler.Workload;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.Pod;
import dev.linttopology.site.Role;
import dev.linttopology.site.Site;
import dev.linttopology.source.Input;
import dev.linttopology.source.Lazy;
import dev.linttopology.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out which workloads reach a cluster together. A build is one cohort. Plain files are one too, unless some name
 * the same object, as folders for several environments do; they are then parted folder by folder.
 */
public final class Cohorts {
    private final Environment environment;
    private final Predicate<Input> sameNodes;
    private final Map<Build, Lazy<Cohort>> built = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Lazy<Map<String, Lazy<Cohort>>> byFile = new Lazy<>(this::partFiles);
    private final Lazy<Cohort> alone;
    private final Lazy<List<Subject>> everywhere = new Lazy<>(this::readEverything);
    private final Lazy<List<NodeGroup>> pools = new Lazy<>(this::readPools);
    private final Map<Node, Prospect> strangers = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<Object, Lazy<Map<String, KubeObject>>> autoscalers =
            Collections.synchronizedMap(new IdentityHashMap<>());
    private final Lazy<List<Manifest>> plain = new Lazy<>(this::readPlain);

    Cohorts(Environment environment, Predicate<Input> sameNodes) {
        this.sameNodes = sameNodes;
        this.environment = environment;
        alone = new Lazy<>(() -> cohort(List.of()));
    }

    private Project project() {
        return environment.project();
    }

    /** The cohort of a document. A template or a kustomization's file, as it is written, has none and stands alone. */
    public Cohort of(Manifest manifest) {
        Build build = manifest.build();
        if (build != null) {
            return built.computeIfAbsent(
                            build, same -> new Lazy<>(() -> cohort(project().manifests(build))))
                    .get();
        }
        return byFile.get().getOrDefault(manifest.file().id(), alone).get();
    }

    /** What becomes of a pod or a volume on the nodes. */
    public Prospect prospect(Site site) {
        Cohort cohort = of(site.manifest());
        Subject subject = cohort.subjectAt(site);
        if (subject != null) {
            return cohort.prospect(subject);
        }
        Prospect known = strangers.get(site.node());
        if (known == null) {
            known = cohort.prospect(SubjectReader.read(site, environment));
            strangers.put(site.node(), known);
        }
        return known;
    }

    /** Whether a pool in view could add a node that fits a formula. */
    public boolean hasPoolFor(Formula formula) {
        NodeIndex nodes = requireNonNull(environment.cluster()).state().index();
        return pools.get().stream()
                .anyMatch(pool -> !pool.offers(formula, Set.of(), nodes).isEmpty());
    }

    /** Whether every replica of a pod is sure to run and to be replaced, today and once the old names are gone. */
    public boolean fitsEveryReplica(Pod pod) {
        Prospect today = prospect(pod);
        return today.isSound()
                && today.cohort().afterMigration().prospect(today.subject()).isSound();
    }

    /** The HorizontalPodAutoscaler that scales an object: in its own build, or else beside the release that makes it. */
    @Nullable
    KubeObject autoscalerOf(KubeObject object) {
        Build build = object.manifest().build();
        KubeObject own = autoscalerIn(build, object);
        Build deployer =
                own != null || build == null ? null : environment.links().deployerOf(build);
        return deployer == null ? own : autoscalerIn(deployer, object);
    }

    private @Nullable KubeObject autoscalerIn(@Nullable Build build, KubeObject object) {
        Supplier<Stream<KubeObject>> candidates = () -> build == null
                ? environment.links().objectsOfKind("HorizontalPodAutoscaler").stream()
                : project().manifests(build).stream().flatMap(manifest -> manifest.objects().stream());
        Map<String, KubeObject> byTarget = autoscalers
                .computeIfAbsent(
                        build == null ? this : build,
                        same -> new Lazy<>(() -> candidates
                                .get()
                                .filter(each ->
                                        each.kind().equals("HorizontalPodAutoscaler") && each.role() == Role.WHOLE)
                                .collect(Collectors.toMap(Cohorts::targetOf, each -> each, (first, second) -> first))))
                .get();
        KubeObject found = byTarget.get(object.identity());
        // Of namesakes in several environments, none can be told to be the one.
        return found != null && found.equals(environment.links().find(found.kind(), found.name(), object))
                ? found
                : null;
    }

    private static String targetOf(KubeObject autoscaler) {
        return autoscaler.identityOf(
                autoscaler.node().text("spec", "scaleTargetRef", "kind"),
                autoscaler.node().text("spec", "scaleTargetRef", "name"));
    }

    private List<Manifest> readPlain() {
        List<Manifest> all = project().allWorkloads();
        project().buildsReading(all.stream().map(Manifest::file).distinct().toList());
        return all.stream()
                .filter(manifest -> manifest.fileRole() == FileRole.ORDINARY && sameNodes.test(manifest.file()))
                .filter(manifest -> project().buildsReading(manifest.file()).isEmpty())
                .toList();
    }

    private Map<String, Lazy<Cohort>> partFiles() {
        Map<String, Lazy<Cohort>> cohorts = new HashMap<>();
        part(plain.get(), 0, cohorts);
        return cohorts;
    }

    /** Divides manifests into cohorts in which no two files name the same object. The depth is the number of leading
     * names that their paths share. */
    private void part(List<Manifest> manifests, int depth, Map<String, Lazy<Cohort>> cohorts) {
        Map<String, String> fileOf = new HashMap<>();
        boolean clash = false;
        for (Manifest manifest : manifests) {
            for (Site site : sitesOf(manifest)) {
                String file = manifest.file().id();
                clash |= !fileOf.computeIfAbsent(site.object().identity(), same -> file)
                        .equals(file);
            }
        }
        if (!clash) {
            Lazy<Cohort> cohort = new Lazy<>(() -> cohort(manifests));
            manifests.forEach(manifest -> cohorts.put(manifest.file().id(), cohort));
            return;
        }
        Map<String, List<Manifest>> parts = new LinkedHashMap<>();
        for (Manifest manifest : manifests) {
            Path path = manifest.file().path();
            int names = path == null ? 0 : path.getNameCount();
            // The files of one folder stay together for one more round.
            String part = path == null || depth >= names
                    ? manifest.file().id()
                    : depth == names - 1 ? "" : path.getName(depth).toString();
            parts.computeIfAbsent(part, same -> new ArrayList<>()).add(manifest);
        }
        parts.values().forEach(part -> part(part, depth + 1, cohorts));
    }

    /** The workloads and volumes of a document. */
    public static List<Site> sitesOf(Manifest manifest) {
        List<Site> sites =
                new ArrayList<>(manifest.pods().stream().filter(Pod::isWorkload).toList());
        manifest.sites("volume").stream()
                .filter(volume -> volume.object().role() == Role.WHOLE)
                .forEach(sites::add);
        sites.sort(Comparator.comparingInt(site -> site.node().start()));
        return sites;
    }

    private List<Subject> read(List<Manifest> manifests) {
        return manifests.stream()
                .flatMap(manifest -> sitesOf(manifest).stream())
                .filter(site -> environment.owners().activity(site.object()).answers())
                .map(site -> SubjectReader.read(site, environment))
                .toList();
    }

    private Cohort cohort(List<Manifest> manifests) {
        List<Subject> subjects = read(manifests);
        return new Cohort(
                environment, requireNonNull(environment.cluster()), subjects, borrowedBy(subjects), pools.get());
    }

    /** For each affinity that selects no decided workload here, one from elsewhere in view that it does select. */
    private List<Workload> borrowedBy(List<Subject> subjects) {
        Map<String, Workload> borrowed = new LinkedHashMap<>();
        for (Subject seeker : subjects) {
            PodSpec pod = seeker.workload().pod();
            Predicate<Subject> serves = other -> other.decided()
                    && other.activity() == Activity.ACTIVE
                    && pod.seeks(other.workload().pod());
            if (!pod.rules().affinity().isEmpty()
                    && !serves.test(seeker)
                    && subjects.stream().noneMatch(serves)) {
                everywhere.get().stream()
                        .filter(serves)
                        .findFirst()
                        .ifPresent(other -> borrowed.putIfAbsent(other.key(), other.workload()));
            }
        }
        return List.copyOf(borrowed.values());
    }

    /** Whether a workload in view whose placement is not decided may be what a pod's affinity asks for. */
    boolean mayBeServedByUndecided(PodSpec pod) {
        return everywhere.get().stream()
                .anyMatch(
                        other -> !other.decided() && pod.seeks(other.workload().pod()));
    }

    /** Whether an affinity would be met, were a plain file that names no namespace applied to that of a build, as Argo CD may do. */
    boolean mayBeServedInOneNamespace(Subject seeker) {
        PodSpec pod = seeker.workload().pod();
        return everywhere.get().stream()
                .anyMatch(other -> (mayJoin(seeker, other) || mayJoin(other, seeker))
                        && pod.rules().affinity().stream()
                                .allMatch(term -> term.selector()
                                        .selects(
                                                pod.labels(),
                                                other.workload().pod().labels())));
    }

    private static boolean mayJoin(Subject plain, Subject built) {
        Build build = built.site().manifest().build();
        return plain.site().manifest().build() == null
                && plain.site().object().namespace().isEmpty()
                && build != null
                && !build.namespace().isEmpty();
    }

    /** Whether any workload in view, running or not, is what a pod's affinity asks for. */
    boolean isServed(PodSpec pod) {
        return everywhere.get().stream()
                .anyMatch(other -> pod.seeks(other.workload().pod()));
    }

    private List<Subject> readEverything() {
        List<Manifest> all = new ArrayList<>(plain.get());
        project()
                .buildsReading(project().inputs())
                .forEach(build -> all.addAll(project().manifests(build)));
        return read(all);
    }

    private List<NodeGroup> readPools() {
        return ClusterReader.POOL_KINDS.stream()
                .flatMap(kind -> environment.links().objectsOfKind(kind).stream())
                .filter(object -> ClusterReader.isPool(object)
                        && object.role() == Role.WHOLE
                        && object.manifest().fileRole() == FileRole.ORDINARY)
                .filter(object -> sameNodes.test(object.manifest().file()))
                .<NodeGroup>map(ClusterReader::pool)
                .toList();
    }
}
