package dev.linttopology.project;

import dev.linttopology.facts.Items;
import dev.linttopology.placement.Operator;
import dev.linttopology.render.Build;
import dev.linttopology.render.Origin;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.LabelUse;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.Pod;
import dev.linttopology.site.PodLabelTest;
import dev.linttopology.site.TopologyRule;
import dev.linttopology.source.Lazy;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the pods that a label selector matches: in the build that made it, and else among what may be deployed beside that. */
public final class Selections {
    private static final List<String> JOBS = List.of("Job", "CronJob");

    private final Project project;
    private final Map<Build, Lazy<PodIndex>> built = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Lazy<GradualIndex<PodIndex>> written;
    private final Lazy<PodIndex> writtenJobs;

    private final BuiltObjects objects;
    private final Environments environments;
    private final Map<List<Pod>, Lazy<PodIndex>> copies = new ConcurrentHashMap<>();
    private final Lazy<PodIndex> ofAllBuilds;

    Selections(Project project, BuiltObjects objects, Environments environments) {
        this.environments = environments;
        this.objects = objects;
        ofAllBuilds = new Lazy<>(() -> new PodIndex(objectsOf(project.allBuiltManifests())));
        this.project = project;
        written = new Lazy<>(
                () -> new GradualIndex<>(project.workloadsByWord().andThen(found -> new PodIndex(objectsOf(found)))));
        writtenJobs =
                new Lazy<>(() -> new PodIndex(JOBS.stream().flatMap(kind -> project.objectsOfKind(kind).stream())));
    }

    private static Stream<KubeObject> objectsOf(List<Manifest> manifests) {
        return manifests.stream().flatMap(manifest -> manifest.objects().stream());
    }

    private PodIndex indexOf(Build build) {
        return built.computeIfAbsent(build, same -> new Lazy<>(() -> new PodIndex(objectsOf(project.manifests(same)))))
                .get();
    }

    /** The list is open if the selector, or a pod that it might match, is not known. */
    public Items podsOf(TopologyRule rule) {
        if (!rule.isSelectorKnown() || rule.looksAtOtherNamespaces()) {
            return new Items(List.of(), true);
        }
        Build build = rule.manifest().build();
        List<Pod> inBuild = build == null ? List.of() : indexOf(build).selectedBy(rule);
        if (!inBuild.isEmpty()) {
            return Items.of(inBuild);
        }
        return new Items(podsBeside(rule), build != null && indexOf(build).mayHoldMoreFor(rule));
    }

    /** What builds make of a file may have other labels, or be meant for another cluster. All builds are evaluated only as a last resort. */
    private List<Pod> podsBeside(TopologyRule rule) {
        List<Pod> asWritten = written.get().holding(longestValueOf(rule)).selectedBy(rule);
        List<Pod> found = asWritten.stream()
                .filter(pod -> rule.manifest().build() == null
                        || objects.copiesOf(pod.object()).isEmpty())
                .toList();
        if (found.isEmpty()) {
            found = inOtherBuilds(
                    rule,
                    copies.computeIfAbsent(
                                    asWritten,
                                    same -> new Lazy<>(() -> new PodIndex(same.stream()
                                            .flatMap(pod -> objects.copiesOf(pod.object()).stream())
                                            .distinct())))
                            .get());
        }
        return found.isEmpty() ? inOtherBuilds(rule, ofAllBuilds.get()) : found;
    }

    private List<Pod> inOtherBuilds(TopologyRule rule, PodIndex pods) {
        return pods.selectedBy(rule, pod -> Environments.mayShareCluster(rule.object(), pod.object())).stream()
                .filter(pod -> environments.maySelect(rule.object(), pod.object()))
                .toList();
    }

    /** A text that every selected pod has as a label's value; empty if there is none. */
    private static String longestValueOf(TopologyRule rule) {
        return rule.tests().stream()
                .map(PodLabelTest::requirement)
                .filter(requirement -> requirement.operator() == Operator.IN
                        && requirement.values().size() == 1)
                .map(requirement -> requirement.values().get(0))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
    }

    /** The pods of Jobs and CronJobs alone, which can be found without reading every workload. */
    public Items jobsOf(TopologyRule rule) {
        if (!rule.isSelectorKnown() || rule.looksAtOtherNamespaces()) {
            return new Items(List.of(), true);
        }
        Build build = rule.manifest().build();
        return Items.of((build == null ? writtenJobs.get() : indexOf(build))
                .selectedBy(rule).stream()
                        .filter(pod -> JOBS.contains(pod.object().kind()))
                        .toList());
    }

    /** The rule of a file from which a build made this one, if that file is YAML as it stands. */
    public @Nullable TopologyRule asWritten(TopologyRule rule) {
        LabelUse key = rule.label();
        if (rule.manifest().build() == null || key == null) {
            return null;
        }
        Origin origin = key.origin();
        String type = rule.place().equals("spread") ? "spread" : "pod-affinity-term";
        return project.manifestAt(origin).sites(type, TopologyRule.class).stream()
                .filter(other -> other.node().span().contains(origin.span()))
                .findFirst()
                .orElse(null);
    }
}
