package dev.linttopology.project;

import dev.linttopology.site.FileRole;
import dev.linttopology.site.KubeObject;
import dev.linttopology.source.Lazy;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.edit.ExpectedTree;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which objects outside an object's own build are deployed to the same cluster. An object that builds take in counts
 * as they make it. Safe for several threads.
 */
final class ClusterMates {
    private final Overlays overlays;
    private final BuiltObjects built;
    private final Function<String, GradualIndex<ObjectIndex>> writtenOfKind;
    private final Map<String, Lazy<Outcome>> deployed = new ConcurrentHashMap<>();
    private final Environments environments;

    /** What becomes of the written objects of one identity, unless a build renames it: all of it, and by namespace. */
    private record Outcome(Nearness<Link> all, Map<String, Nearness<Link>> byNamespace) {}

    private record Link(KubeObject written, KubeObject deployed) {}

    ClusterMates(
            Overlays overlays,
            BuiltObjects built,
            Environments environments,
            Function<String, GradualIndex<ObjectIndex>> writtenOfKind) {
        this.overlays = overlays;
        this.built = built;
        this.environments = environments;
        this.writtenOfKind = writtenOfKind;
    }

    /** The object that another one names, unless it is missing or ambiguous, or a patch may change it unseen. */
    @Nullable
    KubeObject find(String kind, String name, KubeObject from) {
        List<Link> nearest = nearest(kind, name, from);
        if (nearest.size() > 1) {
            nearest = new Nearness<>(nearest, link -> Nearness.textOf(link.deployed))
                    .nearest(Nearness.textOf(from), link -> true);
        }
        if (nearest.isEmpty()) {
            return null;
        }
        Link first = nearest.get(0);
        boolean isOne = nearest.stream()
                .allMatch(link ->
                        link.equals(first) || (link.written == first.written && agree(link.deployed, first.deployed)));
        boolean mayBePatched = first.written == first.deployed
                ? overlays.mayBePatched(first.written)
                : overlays.mayBePatchedUnseen(first.written);
        return isOne
                        && !mayBePatched
                        && nearest.stream().anyMatch(link -> !environments.belongsElsewhere(link.deployed, from))
                ? first.deployed
                : null;
    }

    private List<Link> nearest(String kind, String name, KubeObject from) {
        ObjectIndex index = writtenOfKind.apply(kind).whole();
        String identity = from.identityOf(kind, name);
        boolean isBuilt = from.manifest().build() != null;
        String asWritten = index.asWritten(kind, name, from);
        List<ObjectIndex.Entry> entries = index.with(asWritten);
        if (entries.isEmpty()) {
            return List.of();
        }
        KubeObject only = entries.size() == 1 ? entries.get(0).object().get() : null;
        Predicate<Link> isInReach = link -> Environments.mayShareCluster(from, link.deployed)
                && (asWritten.equals(identity) || link.written != link.deployed || !statesItsNamespace(from));
        if (only != null && built.copiesOf(only).isEmpty()) {
            // The objects of a huge dump take this way, and so do not stay in memory.
            return Stream.of(new Link(only, only)).filter(isInReach).toList();
        }
        Outcome all = deployed.computeIfAbsent(asWritten, same -> new Lazy<>(() -> deploy(entries)))
                .get();
        Nearness<Link> own = all.byNamespace.get(KubeObject.namespaceKey(from.namespace()));
        Nearness<Link> inNamespace =
                !isBuilt || from.namespace().isEmpty() ? all.all : own != null ? own : all.byNamespace.get("");
        return inNamespace == null ? List.of() : inNamespace.nearest(Nearness.startOf(from), isInReach);
    }

    private Outcome deploy(List<ObjectIndex.Entry> entries) {
        List<Link> links = entries.stream()
                .map(entry -> entry.object().get())
                .flatMap(written -> built.asDeployed(written).stream()
                        .filter(copy -> copy == written || copy.name().equals(written.name()))
                        .map(copy -> new Link(written, copy)))
                .toList();
        Function<List<Link>, Nearness<Link>> place =
                some -> new Nearness<>(some, link -> Nearness.startOf(link.deployed));
        return new Outcome(
                place.apply(links),
                links.stream()
                        .collect(Collectors.groupingBy(
                                link -> KubeObject.namespaceKey(link.deployed.namespace()),
                                Collectors.collectingAndThen(Collectors.toList(), place))));
    }

    private static boolean statesItsNamespace(KubeObject object) {
        Node namespace = object.node().at("metadata", "namespace");
        return namespace != null
                && object.manifest()
                        .originOf(namespace.span())
                        .fileId()
                        .equals(object.manifest().file().id());
    }

    /** Whether a written object is deployed as it stands. A template is whatever its chart's user makes of it. */
    boolean isUnchanged(KubeObject written) {
        return written.manifest().fileRole() == FileRole.CHART_TEMPLATE
                || built.copiesOf(written).stream().allMatch(copy -> agree(copy, written));
    }

    private static boolean agree(KubeObject one, KubeObject other) {
        for (Node field : one.node().entries()) {
            Node twin = other.node().get(field.name());
            if (twin == null || (!field.name().equals("metadata") && !ExpectedTree.isSame(field, twin))) {
                return false;
            }
        }
        return one.node().entries().size() == other.node().entries().size();
    }
}
