package dev.linttopology.project;

import static java.util.Objects.requireNonNull;

import dev.linttopology.render.Build;
import dev.linttopology.render.Origin;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Manifest;
import dev.linttopology.source.Lazy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The objects that builds make: by their names, and by the written objects that they are made from. */
final class BuiltObjects {
    private final Project project;
    private final Map<Build, Lazy<Output>> outputs = Collections.synchronizedMap(new IdentityHashMap<>());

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

    /** What the builds make of a written object. A chart's output tells only which template it is from, and its kind. */
    List<KubeObject> copiesOf(KubeObject written) {
        Manifest manifest = written.manifest();
        List<KubeObject> copies = new ArrayList<>(0);
        for (Build build : project.buildsReading(manifest.file())) {
            int offset = manifest.fileRole() == FileRole.CHART_TEMPLATE
                    ? 0
                    : written.node().start();
            copies.addAll(outputOf(build)
                    .byOrigin
                    .getOrDefault(keyOf(written.kind(), manifest.file().id(), offset), List.of()));
        }
        return copies;
    }

    /** Whether a build has this very object or its namesake. No cluster holds both, so the build is its own or for another cluster. */
    boolean hasNamesake(Build build, KubeObject object) {
        return indexOf(build).has(object.identity());
    }

    /** Whether a build makes its own version of a built object, under whatever name, as one environment does of another's. */
    boolean hasVersionOf(Build build, KubeObject built) {
        return hasNamesake(build, built) || outputOf(build).byOrigin.containsKey(originOf(built));
    }
}
