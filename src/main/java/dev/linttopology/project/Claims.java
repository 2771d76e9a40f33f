package dev.linttopology.project;

import static java.util.Objects.requireNonNullElse;

import dev.linttopology.placement.Names;
import dev.linttopology.render.Build;
import dev.linttopology.site.ClaimUse;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.Volume;
import dev.linttopology.source.Lazy;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.Scalar;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a pod's use of a claim to the claim itself, its class, and the volumes that it could get. */
public final class Claims {
    private final Links links;
    private final Lazy<Map<String, List<KubeObject>>> freeVolumes;

    private final Lazy<Set<String>> selectedKeys;

    Claims(Links links, Project project) {
        selectedKeys = new Lazy<>(() -> Stream.concat(
                        project.allManifests(project.parser().mentions()).stream(),
                        project.allBuiltManifests().stream())
                .flatMap(Claims::claimsIn)
                .flatMap(Claims::selectedKeysIn)
                .collect(Collectors.toSet()));
        this.links = links;
        freeVolumes = new Lazy<>(() ->
                links.collect("PersistentVolume", volume -> Stream.of(volume).filter(Claims::isFree)).stream()
                        .collect(Collectors.groupingBy(volume -> volume.node().text("spec", "storageClassName"))));
    }

    /** The name of the claim that a StatefulSet makes of a template for one replica. Replicas count from 0. */
    public static String nameOf(Node template, KubeObject set, int replica) {
        return template.text("metadata", "name") + "-" + set.name() + "-" + (firstOrdinal(set) + replica);
    }

    /** The number in the name of a StatefulSet's first pod. */
    public static int firstOrdinal(KubeObject set) {
        return requireNonNullElse(Names.integer(set.node().text("spec", "ordinals", "start")), 0L)
                .intValue();
    }

    /**
     * A claim as one replica has it.
     *
     * @param object the PersistentVolumeClaim, where it is in view
     * @param spec that of the object, or else of the template
     * @param volume the one that it names, or that is reserved for it
     */
    public record Claim(
            @Nullable KubeObject object,
            @Nullable Node spec,
            @Nullable KubeObject volume) {
        public String volumeName() {
            return spec == null ? "" : spec.text("volumeName");
        }
    }

    /** A StatefulSet's claim for a replica is bound already where a dump shows it. */
    public Claim claimOf(ClaimUse use, int replica) {
        String name = use.isOfSet() ? nameOf(use.node(), use.object(), replica) : use.isTemplate() ? "" : use.name();
        return claimNamed(name, use.isTemplate() ? use.node() : null, use.object());
    }

    /** The claim that an object means by a name. The template, if any, stands in where that is not in view. */
    public Claim claimNamed(String name, @Nullable Node template, KubeObject user) {
        KubeObject object = links.find("PersistentVolumeClaim", name, user);
        Node spec = object != null ? object.node().get("spec") : template == null ? null : template.get("spec");
        KubeObject from = requireNonNullElse(object, user);
        String volumeName = spec == null ? "" : spec.text("volumeName");
        KubeObject volume = volumeName.isEmpty()
                ? links.find(Links.RESERVED_FOR, name, from)
                : links.find("PersistentVolume", volumeName, from);
        return new Claim(object, spec, volume);
    }

    /** The PersistentVolumeClaim that a pod names; null for a template, or if it is not in view. */
    public @Nullable KubeObject objectOf(ClaimUse use) {
        return use.isTemplate() ? null : links.find("PersistentVolumeClaim", use.name(), use.object());
    }

    public @Nullable Node specOf(ClaimUse use) {
        KubeObject claim = objectOf(use);
        return use.isTemplate()
                ? use.node().get("spec")
                : claim == null ? null : claim.node().get("spec");
    }

    public @Nullable KubeObject classOf(ClaimUse use) {
        Node spec = specOf(use);
        return spec == null ? null : links.find("StorageClass", spec.text("storageClassName"), use.object());
    }

    /** Whether the claim names its volume, or a volume in view is reserved for it. */
    public boolean isBound(ClaimUse use) {
        Node spec = specOf(use);
        String name = use.isTemplate() ? nameOf(use.node(), use.object(), 0) : use.name();
        return (spec != null
                        && spec.get("volumeName") instanceof Scalar volume
                        && !volume.text().isEmpty())
                || links.find(Links.RESERVED_FOR, name, use.object()) != null;
    }

    /**
     * The volume that the claim names, or else the free ones in view that have its class and its access modes. Sizes and
     * labels could only rule out more of them. See FindMatchingVolume in
     * <a href="https://github.com/kubernetes/component-helpers/blob/master/storage/volume/pv_helpers.go">pv_helpers.go</a>.
     */
    public List<Volume> volumesFor(ClaimUse use) {
        Node spec = specOf(use);
        if (spec == null || isBound(use)) {
            KubeObject named =
                    spec == null ? null : links.find("PersistentVolume", spec.text("volumeName"), use.object());
            return named == null ? List.of() : List.of(new Volume(named));
        }
        String className = spec.text("storageClassName");
        Build build = use.manifest().build();
        List<KubeObject> inBuild = build == null
                ? List.of()
                : links.objectsOfKind("PersistentVolume", build).stream()
                        .filter(volume -> isFree(volume)
                                && volume.node()
                                        .text("spec", "storageClassName")
                                        .equals(className))
                        .toList();
        List<KubeObject> free = inBuild.isEmpty() ? freeVolumes.get().getOrDefault(className, List.of()) : inBuild;
        // A claim that names no class gets the default one. The empty name asks for a volume without a class.
        boolean namesClass = spec.get("storageClassName") instanceof Scalar name && !name.isNull() && !name.isOpen();
        return free.stream()
                .filter(volume -> namesClass
                        && modesOf(requireNonNullElse(volume.node().get("spec"), spec))
                                .containsAll(modesOf(spec)))
                .map(Volume::new)
                .toList();
    }

    /** Whether a claim or a template for one, written or built, picks its volume by a label. */
    public boolean anySelectsBy(String key) {
        return selectedKeys.get().contains(key);
    }

    private static Stream<Node> claimsIn(Manifest manifest) {
        return Stream.concat(
                manifest.objects().stream()
                        .filter(object -> object.is("PersistentVolumeClaim"))
                        .map(KubeObject::node),
                manifest.sites("claim", ClaimUse.class).stream()
                        .filter(ClaimUse::isTemplate)
                        .map(ClaimUse::node));
    }

    private static Stream<String> selectedKeysIn(Node claim) {
        return Stream.concat(
                claim.entries("spec", "selector", "matchLabels").stream().map(Node::name),
                claim.items("spec", "selector", "matchExpressions").stream().map(test -> test.text("key")));
    }

    private static boolean isFree(KubeObject volume) {
        return volume.node().at("spec", "claimRef") == null;
    }

    private static List<String> modesOf(Node spec) {
        return spec.items("accessModes").stream().map(Node::text).toList();
    }
}
