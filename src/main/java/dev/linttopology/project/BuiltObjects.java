package dev.linttopology.project;

import dev.linttopology.render.Build;
import dev.linttopology.render.Origin;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Manifest;
import dev.linttopology.source.Lazy;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The objects that builds make: by their names, and by the written objects that they are made from. */
final class BuiltObjects {
    private final Project project;
    private final Map<Build, Lazy<Output>> outputs = Collections.synchronizedMap(new IdentityHashMap<>());

    private final Map<MadeFrom, List<KubeObject>> copies = new ConcurrentHashMap<>();

    /** The written text that objects of one kind are made from. A chart's output tells only which template it is from. */
    record MadeFrom(String kind, String file, int offset) {}

    private record Output(ObjectIndex index, Map<MadeFrom, List<KubeObject>> byOrigin) {}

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
                objects.stream().collect(Collectors.groupingBy(this::madeFrom)));
    }

    MadeFrom madeFrom(KubeObject object) {
        Manifest manifest = object.manifest();
        Manifest.Provenance made = manifest.provenance();
        if (made == null) {
            return new MadeFrom(
                    object.kind(),
                    manifest.file().id(),
                    manifest.fileRole() == FileRole.CHART_TEMPLATE
                            ? 0
                            : object.node().start());
        }
        Origin from = project.own(made.document().from());
        return new MadeFrom(object.kind(), from.fileId(), from.start());
    }

    /** A written object's copies, or the object itself if no build takes it in. */
    List<KubeObject> asDeployed(KubeObject written) {
        List<KubeObject> made = copiesOf(written);
        return made.isEmpty() ? List.of(written) : made;
    }

    /** What the builds make of a written object, or of the text that a built one is made from. */
    List<KubeObject> copiesOf(KubeObject object) {
        List<Build> readers = project.buildsReading(object.manifest().file());
        if (readers.isEmpty()) {
            return List.of();
        }
        MadeFrom origin = madeFrom(object);
        List<KubeObject> known = copies.get(origin);
        if (known == null) {
            known = readers.stream()
                    .flatMap(build -> outputOf(build).byOrigin.getOrDefault(origin, List.of()).stream())
                    .toList();
            copies.put(origin, known);
        }
        return known;
    }
}
