package dev.linttopology.project;

import static java.util.Objects.requireNonNull;

import dev.linttopology.render.Build;
import dev.linttopology.site.KubeObject;
import dev.linttopology.source.Lazy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Tells whether two objects may be of one environment. A repository has a version of a workload for each, and what lies
 * nearer to another version belongs with that one. Safe for several threads.
 */
final class Environments {
    private final BuiltObjects built;
    private final Function<String, GradualIndex<ObjectIndex>> writtenOfKind;
    private final Map<BuiltObjects.MadeFrom, Lazy<Versions>> bySameText = new ConcurrentHashMap<>();
    private final Map<String, Lazy<Versions>> bySameName = new ConcurrentHashMap<>();

    /** The versions of a workload, by where their builds start and by where their own text lies. */
    private record Versions(Nearness<KubeObject> starts, Nearness<KubeObject> texts) {
        static Lazy<Versions> of(Supplier<List<KubeObject>> all) {
            return new Lazy<>(() -> {
                List<KubeObject> versions = all.get();
                return new Versions(
                        new Nearness<>(versions, Nearness::startOf), new Nearness<>(versions, Nearness::textOf));
            });
        }
    }

    Environments(BuiltObjects built, Function<String, GradualIndex<ObjectIndex>> writtenOfKind) {
        this.built = built;
        this.writtenOfKind = writtenOfKind;
    }

    static boolean mayShareCluster(KubeObject one, KubeObject other) {
        Build first = one.manifest().build();
        Build second = other.manifest().build();
        return first == null || second == null || first.cluster().mayBe(second.cluster());
    }

    /** Whether an object belongs with another version of a workload, and so not with this one. */
    boolean belongsElsewhere(KubeObject other, KubeObject workload) {
        boolean isInSameFile = other.manifest().build() == null
                && other.manifest().file().equals(workload.manifest().file());
        return !isInSameFile
                && versionsOf(workload)
                        .anyMatch(versions -> versions.starts.hasNearer(
                                        Nearness.startOf(other), Nearness.startOf(workload), version -> true)
                                || versions.texts.hasNearer(
                                        Nearness.textOf(other), Nearness.textOf(workload), version -> true));
    }

    /** Whether a pod of another build can be selected. Only a namesake rules that out, since versions with other names can share a namespace. */
    boolean maySelect(KubeObject workload, KubeObject pod) {
        String identity = workload.identity();
        return built.indexOf(requireNonNull(pod.manifest().build()))
                        .with(identity)
                        .isEmpty()
                && versionsOf(workload)
                        .noneMatch(versions -> versions.starts.hasNearer(
                                Nearness.startOf(pod),
                                Nearness.startOf(workload),
                                version -> version.identity().equals(identity)));
    }

    /** Those that are made from the same text, and those that are made from a namesake. */
    private Stream<Versions> versionsOf(KubeObject workload) {
        List<Lazy<Versions>> all = new ArrayList<>(0);
        List<KubeObject> copies = built.copiesOf(workload);
        if (copies.size() > 1) {
            all.add(bySameText.computeIfAbsent(built.madeFrom(workload), same -> Versions.of(() -> copies)));
        }
        ObjectIndex index = writtenOfKind.apply(workload.kind()).holding(workload.name());
        String identity = index.asWritten(workload.kind(), workload.name(), workload);
        List<ObjectIndex.Entry> namesakes = index.with(identity);
        if (namesakes.size() > 1) {
            all.add(bySameName.computeIfAbsent(
                    identity,
                    same -> Versions.of(() -> namesakes.stream()
                            .flatMap(entry -> built.asDeployed(entry.object().get()).stream())
                            .toList())));
        }
        return all.stream().map(Lazy::get);
    }
}
