package dev.linttopology.render.gitops;

import dev.linttopology.render.Build;
import dev.linttopology.render.BuiltDocument;
import dev.linttopology.render.Gap;
import dev.linttopology.render.Origin;
import dev.linttopology.render.Upstream;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.kustomize.Printing;
import dev.linttopology.render.kustomize.Resource;
import dev.linttopology.render.kustomize.ResourceReader;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.FileTree;
import dev.linttopology.source.Lazy;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The build of an Argo CD Application whose source is a folder of plain manifests. It applies them as kubectl reads them. */
final class DirectoryPlan implements Plan {
    private static final int MAX_FOLDER_DEPTH = 20;

    private final BuildContext context;
    private final Path folder;
    private final Set<Path> files;
    private final Origin definedAt;
    private final String namespace;
    private final Destination destination;
    private final Lazy<List<ResourceReader.Result>> read;

    private DirectoryPlan(
            BuildContext context,
            Path folder,
            Set<Path> files,
            Origin definedAt,
            String namespace,
            Destination destination) {
        this.context = context;
        this.folder = folder;
        this.files = files;
        this.definedAt = definedAt;
        this.namespace = namespace;
        this.destination = destination;
        read = new Lazy<>(() -> files.stream()
                .map(file -> ResourceReader.read(context.files().read(file), null, Resource.Form.RENDERED))
                .toList());
    }

    /** Null where patterns pick the files, or where some define builds, which then keep the names of their own files. */
    static @Nullable DirectoryPlan of(
            BuildContext context,
            Path folder,
            Data source,
            Origin definedAt,
            String namespace,
            Destination destination) {
        Set<Path> files = new LinkedHashSet<>();
        collect(context, folder, source.text("directory", "recurse").equals("true") ? MAX_FOLDER_DEPTH : 0, files);
        boolean definesBuilds = Stream.concat(
                        GitOpsObjects.DEPLOYING_KINDS.stream(), Stream.of(GitOpsObjects.RELEASE_KIND))
                .anyMatch(kind -> context.index().withKind(kind).stream().anyMatch(files::contains));
        boolean isPicked = source.at("directory", "include") != null || source.at("directory", "exclude") != null;
        return files.isEmpty() || definesBuilds || isPicked
                ? null
                : new DirectoryPlan(context, folder, files, definedAt, namespace, destination);
    }

    private static void collect(BuildContext context, Path folder, int depth, Set<Path> files) {
        FileTree tree = context.files().tree();
        for (Path path : tree.list(folder)) {
            String name = FileNames.last(path);
            if (tree.isLink(path)) {
                continue;
            }
            if (tree.isFile(path) && (FileNames.isYaml(name) || name.endsWith(".json"))) {
                files.add(path);
            } else if (depth > 0 && tree.isFolder(path)) {
                collect(context, path, depth - 1, files);
            }
        }
    }

    @Override
    public Origin definedAt() {
        return definedAt;
    }

    @Override
    public Destination destination() {
        return destination;
    }

    @Override
    public Set<Path> covers() {
        return files;
    }

    @Override
    public boolean mayDrawOn(FileSet others) {
        return others.hasAny(files);
    }

    @Override
    public boolean mayRead(FileSet others) {
        return mayDrawOn(others);
    }

    @Override
    public List<Resource> written() {
        return resources();
    }

    @Override
    public List<Resource> resources() {
        return read.get().stream().flatMap(file -> file.resources().stream()).toList();
    }

    @Override
    public Build build(String name, Set<Path> inherited) {
        Set<Gap> gaps = new LinkedHashSet<>();
        read.get()
                .forEach(file -> file.problems()
                        .forEach(problem ->
                                gaps.add(ResourceReader.withoutSecrets(problem).gap(Gap.Kind.MISSING_OBJECTS, ""))));
        List<BuiltDocument> documents = Printing.documents(resources(), context.wanted(), gaps);
        Set<Path> all = new LinkedHashSet<>(files);
        all.addAll(inherited);
        return new Build(
                name,
                folder,
                List.of(),
                definedAt,
                destination.definedBy(),
                destination.cluster(),
                false,
                namespace,
                documents,
                all,
                List.copyOf(gaps),
                List.of(),
                List.of(),
                null,
                Upstream.NONE);
    }
}
