package dev.linttopology.whatif;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.linttopology.cluster.CustomPod;
import dev.linttopology.cluster.Owners;
import dev.linttopology.cluster.Subject;
import dev.linttopology.facts.Table;
import dev.linttopology.placement.Names;
import dev.linttopology.project.Claims;
import dev.linttopology.project.Links;
import dev.linttopology.scheduler.Holds;
import dev.linttopology.site.KubeObject;
import dev.linttopology.yaml.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What keeps the replacement of a pod near where the pod ran, beyond the volumes that are in view. A claim that is yet
 * to be provisioned fits anywhere today, and is tied to a zone from then on.
 *
 * @param sure the tie that it has for certain
 * @param possible the tie that it may have, which is at least as tight
 * @param why the cause, as a sentence
 * @param node what was written that causes it
 */
record Tether(
        Holds.Tie sure,
        Holds.Tie possible,
        String why,
        @Nullable Node node) {
    static final Tether NONE = new Tether(Holds.Tie.FREE, Holds.Tie.FREE, "", null);

    private static final Tether UNREAD = new Tether(
            Holds.Tie.FREE,
            Holds.Tie.ZONE,
            "It is not known whether its operator gives it a volume, which may stay in the zone where the pod first ran.",
            null);

    static Tether of(Subject subject, Links links) {
        KubeObject object = subject.site().object();
        if (subject.isDaemonSet()) {
            return NONE;
        } else if (isUnmanaged(object)) {
            return runsToAnEnd(object)
                    ? NONE
                    : new Tether(
                            Holds.Tie.NODE,
                            Holds.Tie.NODE,
                            "It is a Pod without a controller, so nothing replaces it.",
                            null);
        }
        List<Tether> all = new ArrayList<>(List.of(NONE));
        for (Node volume : subject.site().node().items("volumes")) {
            Node name = volume.at("persistentVolumeClaim", "claimName");
            if (name != null) {
                all.add(ofClaim(name.text(), null, object, links).at(requireNonNull(name.key())));
            }
        }
        for (Node template : object.node().items("spec", "volumeClaimTemplates")) {
            String prefix = template.text("metadata", "name") + "-" + object.name() + "-";
            long first = requireNonNullElse(Names.integer(object.node().text("spec", "ordinals", "start")), 0L);
            // The first replica whose claim is not in view stands for all later ones.
            for (int replica = 0;
                    replica <= subject.distinctReplicas()
                            && replica < subject.workload().replicas();
                    replica++) {
                all.add(ofClaim(prefix + (first + replica), template, object, links)
                        .at(requireNonNullElse(template.at("spec", "storageClassName"), template)));
            }
        }
        CustomPod custom = CustomPod.of(subject.site());
        if (custom != null) {
            for (CustomPod.Claim claim : custom.claims()) {
                String what = "its " + claim.written().name();
                all.add(ofSpec(what, claim.spec(), classOf(claim.className(), object, links), object)
                        .at(requireNonNullElse(claim.className(), claim.written())));
            }
            all.add(custom.knowsClaims() ? NONE : UNREAD);
        }
        return Collections.max(all, Comparator.comparing(Tether::sure).thenComparing(Tether::possible));
    }

    /** Whether an object is a Pod that no controller would make again. */
    static boolean isUnmanaged(KubeObject object) {
        return object.is("Pod") && Owners.controllerName(object) == null;
    }

    private static boolean runsToAnEnd(KubeObject pod) {
        return pod.node().text("spec", "restartPolicy").matches("Never|OnFailure")
                || pod.node().at("metadata", "annotations", "helm.sh/hook") != null;
    }

    private Tether at(Node written) {
        return new Tether(sure, possible, why, written);
    }

    private static Tether ofClaim(String name, @Nullable Node template, KubeObject from, Links links) {
        Claims.Claim claim = links.claims().claimNamed(name, template, from);
        if (claim.volume() != null) {
            return NONE;
        }
        Node spec = claim.spec();
        String what = "its claim " + (template == null ? name : template.text("metadata", "name"));
        return spec == null
                ? ofSpec(what, null, null, from)
                : ofSpec(what, spec, classOf(spec.get("storageClassName"), from, links), from);
    }

    private static Tether ofSpec(String what, @Nullable Node spec, @Nullable KubeObject storage, KubeObject from) {
        if (spec != null
                && spec.items("accessModes").stream()
                        .anyMatch(mode -> mode.text().endsWith("Many"))) {
            return NONE;
        }
        Table provisioners = from.tables().get("volume-reach");
        String driver = storage == null ? "" : storage.node().text("provisioner");
        String reach =
                from.tables().get("provisioners").row(driver) != null ? "zone" : provisioners.text(driver, "reach");
        Node parameters = storage == null ? null : storage.node().get("parameters");
        for (Node parameter : parameters == null ? List.<Node>of() : parameters.entries()) {
            reach = provisioners.row(parameter.text()) == null ? reach : provisioners.text(parameter.text(), "reach");
        }
        String of = storage == null ? "" : " of " + storage.describe();
        return switch (reach) {
            case "cluster" -> NONE;
            case "zone" ->
                new Tether(
                        Holds.Tie.ZONE,
                        Holds.Tie.ZONE,
                        "The disk" + of + " behind " + what + " stays in the zone where the pod first ran.",
                        null);
            case "node" ->
                new Tether(
                        Holds.Tie.NODE,
                        Holds.Tie.NODE,
                        "The volume" + of + " behind " + what + " stays on the node where the pod first ran.",
                        null);
            default ->
                new Tether(
                        Holds.Tie.FREE,
                        Holds.Tie.ZONE,
                        "The volume behind " + what + " may stay in the zone where the pod first ran; "
                                + (storage == null
                                        ? "put its StorageClass or PersistentVolume"
                                        : "put its PersistentVolume")
                                + " in view to be sure.",
                        null);
        };
    }

    /** A claim that names no class gets the default one. */
    private static @Nullable KubeObject classOf(@Nullable Node named, KubeObject from, Links links) {
        if (named != null && !named.isNull()) {
            return links.find("StorageClass", named.text(), from);
        }
        List<KubeObject> defaults = links.objectsOfKind("StorageClass").stream()
                .filter(each -> each.node()
                        .text("metadata", "annotations", "storageclass.kubernetes.io/is-default-class")
                        .equals("true"))
                .filter(each -> each.equals(links.find("StorageClass", each.name(), from)))
                .toList();
        return defaults.size() == 1 ? defaults.get(0) : null;
    }
}
