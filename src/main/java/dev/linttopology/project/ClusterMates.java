package dev.linttopology.project;

import static java.util.Objects.requireNonNull;

import dev.linttopology.render.Build;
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
import java.util.function.Supplier;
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
    private final Map<Object, Lazy<Places<KubeObject>>> versions = new ConcurrentHashMap<>();

    /** What becomes of the written objects of one identity, unless a build renames it: all of it, and by namespace. */
    private record Outcome(Places<Link> all, Map<String, Places<Link>> byNamespace) {}

    private record Link(KubeObject written, KubeObject deployed) {}

    ClusterMates(Overlays overlays, BuiltObjects built, Function<String, GradualIndex<ObjectIndex>> writtenOfKind) {
        this.overlays = overlays;
        this.built = built;
        this.writtenOfKind = writtenOfKind;
    }

    /** The object that another one names, unless it is missing or ambiguous, or a patch may change it unseen. */
    @Nullable
    KubeObject find(String kind, String name, KubeObject from) {
        List<Link> nearest = nearest(kind, name, from);
        if (nearest.size() > 1) {
            nearest = new Places<>(
                            nearest, link -> Places.of(link.written.manifest().file()))
                    .nearest(Places.of(from.manifest().file()), link -> true);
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
        return isOne && !mayBePatched && nearest.stream().anyMatch(link -> !isNearerToVersionOf(from, link.deployed))
                ? first.deployed
                : null;
    }

    private List<Link> nearest(String kind, String name, KubeObject from) {
        ObjectIndex index = writtenOfKind.apply(kind).whole();
        String identity = from.identityOf(kind, name);
        boolean isBuilt = from.manifest().build() != null;
        // A file need not state the namespace that its build gives it.
        String asWritten = isBuilt && index.with(identity).isEmpty() ? KubeObject.identity(kind, "", name) : identity;
        List<ObjectIndex.Entry> entries = index.with(asWritten);
        if (entries.isEmpty()) {
            return List.of();
        }
        KubeObject only = entries.size() == 1 ? entries.get(0).object().get() : null;
        Predicate<Link> isInReach = link -> mayShareCluster(from, link.deployed)
                && (asWritten.equals(identity) || link.written != link.deployed || !statesItsNamespace(from));
        if (only != null && built.copiesOf(only).isEmpty()) {
            // The objects of a huge dump take this way, and so do not stay in memory.
            return Stream.of(new Link(only, only)).filter(isInReach).toList();
        }
        Outcome all = deployed.computeIfAbsent(asWritten, same -> new Lazy<>(() -> deploy(entries)))
                .get();
        Places<Link> own = all.byNamespace.get(namespaceOf(from));
        Places<Link> inNamespace =
                !isBuilt || from.namespace().isEmpty() ? all.all : own != null ? own : all.byNamespace.get("");
        return inNamespace == null ? List.of() : inNamespace.nearest(Places.of(from), isInReach);
    }

    private Outcome deploy(List<ObjectIndex.Entry> entries) {
        List<Link> links = entries.stream()
                .map(entry -> entry.object().get())
                .flatMap(written -> asDeployed(written).stream()
                        .filter(copy -> copy == written || copy.name().equals(written.name()))
                        .map(copy -> new Link(written, copy)))
                .toList();
        Function<List<Link>, Places<Link>> place = some -> new Places<>(some, link -> Places.of(link.deployed));
        return new Outcome(
                place.apply(links),
                links.stream()
                        .collect(Collectors.groupingBy(
                                link -> namespaceOf(link.deployed),
                                Collectors.collectingAndThen(Collectors.toList(), place))));
    }

    private List<KubeObject> asDeployed(KubeObject written) {
        List<KubeObject> copies = built.copiesOf(written);
        return copies.isEmpty() ? List.of(written) : copies;
    }

    private static String namespaceOf(KubeObject object) {
        return object.namespace().equals("default") ? "" : object.namespace();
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

    /** Whether a pod of another build can be selected. Under other names, two versions of a workload can share a namespace. */
    boolean maySelect(KubeObject from, KubeObject pod) {
        return mayShareCluster(from, pod)
                && built.indexOf(requireNonNull(pod.manifest().build()))
                        .with(from.identity())
                        .isEmpty()
                && !namesakesOf(from).hasNearer(Places.of(pod), Places.of(from))
                && !placed(
                                List.of(built.originOf(from), from.identity()),
                                () -> built.copiesOf(from).stream()
                                        .filter(copy -> copy.identity().equals(from.identity()))
                                        .toList())
                        .hasNearer(Places.of(pod), Places.of(from));
    }

    private static boolean mayShareCluster(KubeObject one, KubeObject other) {
        Build first = one.manifest().build();
        Build second = other.manifest().build();
        return first == null || second == null || first.cluster().equals(second.cluster());
    }

    /** An object that lies nearer to another version of a workload belongs to that version's environment. */
    private boolean isNearerToVersionOf(KubeObject from, KubeObject other) {
        List<String> own = Places.of(from);
        List<String> others = Places.of(other);
        List<KubeObject> copies = built.copiesOf(from);
        return !own.get(0).equals(others.get(0))
                && ((copies.size() > 1
                                && placed(built.originOf(from), () -> copies).hasNearer(others, own))
                        || namesakesOf(from).hasNearer(others, own));
    }

    /** What becomes of the written objects that have the name of another, under that name. */
    private Places<KubeObject> namesakesOf(KubeObject object) {
        ObjectIndex index = writtenOfKind.apply(object.kind()).holding(object.name());
        String identity = index.with(object.identity()).isEmpty()
                ? KubeObject.identity(object.kind(), "", object.name())
                : object.identity();
        List<ObjectIndex.Entry> entries = index.with(identity);
        return entries.size() < 2
                ? new Places<>(List.of(), Places::of)
                : placed(
                        identity,
                        () -> entries.stream()
                                .flatMap(entry -> asDeployed(entry.object().get()).stream())
                                .toList());
    }

    private Places<KubeObject> placed(Object key, Supplier<List<KubeObject>> objects) {
        return versions.computeIfAbsent(key, same -> new Lazy<>(() -> new Places<>(objects.get(), Places::of)))
                .get();
    }
}
