package dev.linttopology.project;

import dev.linttopology.facts.Items;
import dev.linttopology.facts.Mentions;
import dev.linttopology.facts.Table;
import dev.linttopology.facts.Tables;
import dev.linttopology.render.Build;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.LabelUse;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.OperatorSetting;
import dev.linttopology.site.Pod;
import dev.linttopology.site.Role;
import dev.linttopology.source.Lazy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows references between objects: within the build that made them, and else among the files in view. */
public final class Links {
    /** Stands for a kind in {@link #find}: the volume that is reserved for the claim of that name. */
    public static final String RESERVED_FOR = "claimRef";

    private final Project project;
    private final Overlays overlays;
    private final Map<String, Lazy<List<KubeObject>>> written = new ConcurrentHashMap<>();
    private final Map<String, GradualIndex<ObjectIndex>> indexes = new ConcurrentHashMap<>();
    private final BuiltObjects built;
    private final ClusterMates mates;

    private final Lazy<Map<String, List<LabelUse>>> setters = new Lazy<>(this::findSetters);

    private final Selections selections;
    private final Claims claims;

    public Links(Project project, Overlays overlays) {
        this.project = project;
        this.overlays = overlays;
        built = new BuiltObjects(project);
        Environments environments = new Environments(built, this::gradualIndexOf);
        mates = new ClusterMates(overlays, built, environments, this::gradualIndexOf);
        selections = new Selections(project, built, environments);
        claims = new Claims(this, project);
    }

    public Selections selections() {
        return selections;
    }

    public Claims claims() {
        return claims;
    }

    /** The labels that give nodes the same key, in the files in view and in the label's own build. */
    public List<LabelUse> settersOf(LabelUse label) {
        List<LabelUse> found = new ArrayList<>(setters.get().getOrDefault(label.key(), List.of()));
        Build build = label.manifest().build();
        if (build != null) {
            settersIn(project.manifests(build))
                    .filter(other -> other.key().equals(label.key()))
                    .forEach(found::add);
        }
        return found;
    }

    private Map<String, List<LabelUse>> findSetters() {
        return settersIn(project.allManifests(project.tables().shapes().placement()))
                .collect(Collectors.groupingBy(LabelUse::key));
    }

    private static Stream<LabelUse> settersIn(List<Manifest> manifests) {
        return manifests.stream()
                .flatMap(manifest -> manifest.sites("label", LabelUse.class).stream())
                .filter(LabelUse::labelsNodes);
    }

    /** The objects of a kind that a build makes. */
    public List<KubeObject> objectsOfKind(String kind, Build build) {
        return built.indexOf(build).ofKind(kind);
    }

    /** The kinds that take part in links, and the fields by which workloads refer to them. */
    public static Mentions mentions(Tables tables) {
        Table kinds = tables.get("linked-kinds");
        return Mentions.of(
                kinds.names().stream()
                        .flatMap(kind -> referringFields(kind, tables).stream())
                        .toList(),
                kinds.names());
    }

    private static List<String> referringFields(String kind, Tables tables) {
        return tables.get("linked-kinds").cell(kind, "fields") instanceof Items fields
                ? fields.list().stream().map(Object::toString).toList()
                : List.of();
    }

    /** What a workload must mention for some object in view to narrow where it can run. */
    public Mentions narrowedWorkloads() {
        Tables tables = project.tables();
        Mentions mentions = Mentions.of(List.of(), List.of());
        for (String kind : tables.get("linked-kinds").names()) {
            if (tables.get("linked-kinds").text(kind, "narrows").equals("true")
                    && indexOf(kind).narrows(kind)) {
                List<String> fields = referringFields(kind, tables);
                mentions = fields.isEmpty()
                        ? mentions.with(tables.shapes().workloads())
                        : mentions.with(fields, List.of());
            }
        }
        return mentions;
    }

    /** Takes something out of each object of a kind in the files in view, and keeps none of the objects. */
    public <R> List<R> collect(String kind, Function<KubeObject, Stream<R>> parts) {
        return project.collectorOfKind(kind, parts).apply("");
    }

    /** The objects of a kind as they are written in the files in view. */
    public List<KubeObject> objectsOfKind(String kind) {
        return written.computeIfAbsent(kind, same -> new Lazy<>(() -> project.objectsOfKind(same)))
                .get();
    }

    private ObjectIndex indexOf(String kind) {
        return gradualIndexOf(kind).whole();
    }

    private GradualIndex<ObjectIndex> gradualIndexOf(String kind) {
        return indexes.computeIfAbsent(
                kind.equals(RESERVED_FOR) ? "PersistentVolume" : kind,
                same -> new GradualIndex<>(
                        project.collectorOfKind(same, object -> ObjectIndex.Entry.of(object, project))
                                .andThen(ObjectIndex::new)));
    }

    /** The object that another one names, unless it is missing, ambiguous, or changed by a patch. */
    public @Nullable KubeObject find(String kind, String name, KubeObject from) {
        if (name.isEmpty()) {
            return null;
        }
        String identity = from.identityOf(kind, name);
        Build build = from.manifest().build();
        for (Build holder = build; holder != null; holder = deployerOf(holder)) {
            List<ObjectIndex.Entry> inBuild = built.indexOf(holder).nearest(identity, from);
            if (!inBuild.isEmpty()) {
                return inBuild.size() == 1 ? inBuild.get(0).object().get() : null;
            }
        }
        if (build != null
                || (from.manifest().fileRole() != FileRole.CHART_TEMPLATE
                        && built.copiesOf(from).isEmpty())) {
            return mates.find(kind, name, from);
        }
        // The text of a base or a template is for no cluster yet, and so refers to other text.
        List<ObjectIndex.Entry> nearest = indexOf(kind).nearest(identity, from);
        KubeObject found = nearest.size() == 1 ? nearest.get(0).object().get() : null;
        return found != null && isNearest(from, found) && !overlays.mayBePatched(found) && mates.isUnchanged(found)
                ? found
                : null;
    }

    /** An object's Namespace, if that is in view and gives its pods a node selector. Very few do. */
    public @Nullable KubeObject selectingNamespaceOf(KubeObject object) {
        boolean mayBeOne = indexOf("Namespace").narrows("Namespace");
        for (Build holder = object.manifest().build(); holder != null && !mayBeOne; holder = deployerOf(holder)) {
            mayBeOne = built.indexOf(holder).narrows("Namespace");
        }
        return mayBeOne ? find("Namespace", object.namespace(), object) : null;
    }

    /** The build that holds a release's definition. It often holds the claim that the release is to mount, too. */
    public @Nullable Build deployerOf(Build build) {
        return build.chartFacts() == null || !build.name().contains(Build.STEP)
                ? null
                : project.buildsReading(build.definedAt().source().input()).stream()
                        .filter(other -> other.deploys(build))
                        .findFirst()
                        .orElse(null);
    }

    private boolean isNearest(KubeObject object, KubeObject other) {
        return object.manifest().file().equals(other.manifest().file())
                || gradualIndexOf(object.kind()).holding(object.name()).isNearest(object, other);
    }

    /** The pods of the resources for which this is the nearest configuration of its name. */
    public List<Pod> governedBy(OperatorSetting setting) {
        KubeObject configuration = setting.object();
        List<Pod> pods = new ArrayList<>();
        for (KubeObject resource : objectsOfKind(setting.governedKind())) {
            if (resource.role() != Role.PATCH
                    && indexOf(configuration.kind())
                                    .nearest(configuration.identity(), resource)
                                    .size()
                            <= 1
                    && isNearest(configuration, resource)
                    && isNearest(resource, configuration)) {
                pods.addAll(resource.pods());
            }
        }
        return pods;
    }
}
