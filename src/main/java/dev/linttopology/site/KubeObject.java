package dev.linttopology.site;

import static java.util.Objects.requireNonNullElse;

import dev.linttopology.facts.Tables;
import dev.linttopology.render.Build;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.FieldPath;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.Scalar;
import dev.linttopology.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object, or a part of one that has a role of its own, such as the values inside a HelmRelease. YAML without a kind
 * is an object with an empty kind.
 */
public final class KubeObject extends Site {
    private final Manifest manifest;
    private final Node scope;
    private final boolean ignored;
    private final List<Pod> pods = new ArrayList<>(0);
    final LabelsByPlace labels = new LabelsByPlace();
    private final List<TermList> selectors = new ArrayList<>(0);
    private final List<Patch> patches = new ArrayList<>(0);
    private final @Nullable KubeObject outer;
    private final String kind;
    private @Nullable Role role;
    private @Nullable Node podSpec;
    private @Nullable Boolean builtIn;

    /** The header holds the kind and name; the scope is the part that the role, if given, is fixed for. */
    KubeObject(
            Manifest manifest,
            Node header,
            Node scope,
            @Nullable KubeObject outer,
            @Nullable Role role,
            boolean ignored) {
        super(header);
        this.manifest = manifest;
        this.kind = header.text("kind");
        this.scope = scope;
        this.outer = outer;
        this.role = role;
        this.ignored = ignored;
    }

    @Override
    public KubeObject object() {
        return this;
    }

    @Override
    public Manifest manifest() {
        return manifest;
    }

    public String kind() {
        return kind;
    }

    public String group() {
        String version = node().text("apiVersion");
        return version.substring(0, Math.max(0, version.indexOf('/')));
    }

    /** As written, with any template in it. */
    public String name() {
        Node name = requireNonNullElse(node().at("metadata", "name"), node());
        return name instanceof Scalar scalar && !scalar.isNull()
                ? scalar.text()
                : node().text("metadata", "generateName");
    }

    /** As written, or else the one that its build installs into. */
    public String namespace() {
        String written = node().text("metadata", "namespace");
        Build build = manifest.build();
        return written.isEmpty() && build != null && !isClusterWide(kind, tables()) ? build.namespace() : written;
    }

    private static boolean isClusterWide(String kind, Tables tables) {
        return tables.get("linked-kinds").text(kind, "cluster-wide").equals("true");
    }

    /** Equal for two objects that would be the same one in a cluster. */
    public String identity() {
        return identityOf(kind, name());
    }

    /** The identity of the object that this one would mean by a kind and a name. */
    public String identityOf(String otherKind, String otherName) {
        return identity(otherKind, isClusterWide(otherKind, tables()) ? "" : namespace(), otherName);
    }

    public static String identity(String kind, String namespace, String name) {
        return kind + "/" + namespaceKey(namespace) + "/" + name;
    }

    /** Equal for the default namespace and for none. */
    public static String namespaceKey(String namespace) {
        return namespace.equals("default") ? "" : namespace;
    }

    /** Whether this is a copy of an object that an API server holds, as in a dump. */
    public boolean isLive() {
        return node().at("metadata", "uid") != null || node().at("metadata", "resourceVersion") != null;
    }

    /** Whether the API server refuses a change to the placement of such an object once it exists. */
    public boolean isFrozen() {
        return isBuiltIn()
                && tables().get("built-in-kinds").text(kind, "frozen").equals("true");
    }

    /** Its own {@code metadata.labels}. */
    public Map<String, String> ownLabels() {
        Map<String, String> own = new LinkedHashMap<>();
        node().entries("metadata", "labels").forEach(label -> own.put(label.name(), label.text()));
        return own;
    }

    /** {@code Kind/name}, or null for YAML without a kind. */
    public @Nullable String id() {
        return kind().isEmpty() ? null : name().isEmpty() ? kind() : kind() + "/" + name();
    }

    public Role role() {
        if (role == null) {
            role = roleIn(
                    outer == null || manifest.fileRole() == FileRole.BUILT ? manifest.fileRole() : FileRole.ORDINARY);
        }
        return role;
    }

    private Role roleIn(FileRole file) {
        boolean hasKind = node().get("kind") != null;
        if (file == FileRole.BUILT && outer == null) {
            return hasKind ? Role.WHOLE : Role.FRAGMENT;
        }
        if (file == FileRole.PATCH || isPartial()) {
            return Role.PATCH;
        }
        if (hasKind) {
            return Role.WHOLE;
        }
        return file == FileRole.CHART_DEFAULTS
                ? Role.CHART_DEFAULTS
                : file == FileRole.CHART_TEMPLATE ? Role.FRAGMENT : Role.OVERRIDE;
    }

    /** A built-in workload without containers, or a list of JSON patch operations, can only be a patch. */
    private boolean isPartial() {
        if (node() instanceof Sequence) {
            return !patches.isEmpty();
        }
        Node spec = podSpec();
        // A bare Pod is seldom patched, and often written short.
        return spec != null && !kind.equals("Pod") && !spec.isOpen() && spec.get("containers") == null;
    }

    /** Whether the API server validates this object's placement itself, as opposed to a custom resource's schema. */
    public boolean isBuiltIn() {
        if (builtIn == null) {
            String groups = tables().get("built-in-kinds").text(kind(), "groups");
            boolean templated = node().get("apiVersion") instanceof Scalar version && version.isOpen();
            builtIn = scope == node()
                    && !groups.isEmpty()
                    && (templated || List.of(groups.split(" ", -1)).contains(group().isEmpty() ? "core" : group()));
        }
        return builtIn;
    }

    /** The pod spec of a built-in workload. */
    @Nullable
    public Node podSpec() {
        if (podSpec == null && isBuiltIn()) {
            String path = tables().get("built-in-kinds").text(kind, "pod");
            podSpec = path.isEmpty() ? null : node().at(FieldPath.parse(path).toArray(new String[0]));
        }
        return podSpec;
    }

    public boolean is(String builtInKind) {
        return kind().equals(builtInKind) && isBuiltIn();
    }

    /** A Job or a CronJob, whose pods end by themselves. */
    public boolean isJob() {
        return is("Job") || is("CronJob");
    }

    public Node scope() {
        return scope;
    }

    public @Nullable KubeObject outer() {
        return outer;
    }

    boolean isIgnored() {
        return ignored;
    }

    public List<Pod> pods() {
        return pods;
    }

    public List<LabelUse> labels() {
        return labels.all();
    }

    public List<LabelUse> labels(String place) {
        return labels.at(place);
    }

    public List<TermList> selectors() {
        return selectors;
    }

    public @Nullable TermList selector(String place) {
        for (TermList selector : selectors) {
            if (selector.place().equals(place)) {
                return selector;
            }
        }
        return null;
    }

    public List<Patch> patches() {
        return patches;
    }

    @Override
    public Span span() {
        return headOf(requireNonNullElse(node().get("kind"), node()));
    }

    @Override
    public String describe() {
        return requireNonNullElse(id(), manifest.source().name());
    }
}
