package dev.linttopology.project;

import static java.util.Objects.requireNonNull;

import dev.linttopology.render.Build;
import dev.linttopology.render.Origin;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Manifest;
import dev.linttopology.source.Lazy;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.edit.ExpectedTree;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects that builds make: by their names, and by the written objects that they are made from. */
final class BuiltObjects {
    private final Project project;
    private final Map<Build, Lazy<Output>> outputs = Collections.synchronizedMap(new IdentityHashMap<>());

    private final Map<KubeObject, Copies> copies = new ConcurrentHashMap<>();

    /** What the builds make of one written object, also by the namespace that each copy has. */
    private record Copies(List<KubeObject> all, Map<String, List<KubeObject>> byNamespace) {}

    private record Output(ObjectIndex index, Map<String, List<KubeObject>> byOrigin) {}

    BuiltObjects(Project project) {
        this.project = project;
    }

    ObjectIndex indexOf(Build build) {
        return outputOf(build).index;
    }

    private Output outputOf(Build build) {
        return outputs.computeIfAbsent(build, same -> new Lazy<>(() -> read(same)))
                .get();
    }

    private Output read(Build build) {
        List<KubeObject> objects = project.manifests(build).stream()
                .flatMap(manifest -> manifest.objects().stream())
                .toList();
        return new Output(
                new ObjectIndex(objects.stream()
                        .flatMap(object -> ObjectIndex.Entry.of(object, project))
                        .toList()),
                objects.stream().collect(Collectors.groupingBy(this::originOf)));
    }

    private String originOf(KubeObject built) {
        Origin from = project.own(
                requireNonNull(built.manifest().provenance()).document().from());
        return keyOf(built.kind(), from.fileId(), from.start());
    }

    private static String keyOf(String kind, String file, int offset) {
        return kind + " " + offset + " " + file;
    }

    List<KubeObject> copiesOf(KubeObject written) {
        return copiesFor(written).all;
    }

    /** A chart's output tells only which template it is from, and its kind. */
    private Copies copiesFor(KubeObject written) {
        Manifest manifest = written.manifest();
        List<Build> readers = project.buildsReading(manifest.file());
        Copies known = readers.isEmpty() ? new Copies(List.of(), Map.of()) : copies.get(written);
        if (known == null) {
            int offset = manifest.fileRole() == FileRole.CHART_TEMPLATE
                    ? 0
                    : written.node().start();
            String key = keyOf(written.kind(), manifest.file().id(), offset);
            List<KubeObject> all = readers.stream()
                    .flatMap(build -> outputOf(build).byOrigin.getOrDefault(key, List.of()).stream())
                    .toList();
            known = new Copies(all, all.stream().collect(Collectors.groupingBy(BuiltObjects::namespaceOf)));
            copies.put(written, known);
        }
        return known;
    }

    private static String namespaceOf(KubeObject object) {
        return object.namespace().equals("default") ? "" : object.namespace();
    }

    /** Whether a written object is deployed as it stands. A template is whatever its chart's user makes of it. */
    boolean isUnchanged(KubeObject written) {
        return written.manifest().fileRole() == FileRole.CHART_TEMPLATE
                || copiesOf(written).stream().allMatch(copy -> agree(copy, written));
    }

    /** The copy of a written object that other builds deploy beside a built one, unless there is none or they differ. */
    @Nullable
    KubeObject copyBeside(KubeObject from, KubeObject written) {
        Copies known = copiesFor(written);
        List<KubeObject> inReach = from.namespace().isEmpty()
                ? known.all
                : Stream.of(namespaceOf(from), "")
                        .distinct()
                        .flatMap(namespace -> known.byNamespace.getOrDefault(namespace, List.of()).stream())
                        .toList();
        List<KubeObject> beside = inReach.stream()
                .filter(copy -> copy.name().equals(written.name())
                        && !hasVersionOf(requireNonNull(copy.manifest().build()), from))
                .toList();
        return !beside.isEmpty() && beside.stream().allMatch(copy -> agree(copy, beside.get(0))) ? beside.get(0) : null;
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

    /** Whether a build has this very object or its namesake. No cluster holds both, so the build is its own or for another cluster. */
    boolean hasNamesake(Build build, KubeObject object) {
        return indexOf(build).has(object.identity());
    }

    /** Whether a build makes its own version of a built object, under whatever name, as one environment does of another's. */
    private boolean hasVersionOf(Build build, KubeObject built) {
        return hasNamesake(build, built) || outputOf(build).byOrigin.containsKey(originOf(built));
    }
}
