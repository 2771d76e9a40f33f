package dev.linttopology.project;

import static java.util.Objects.requireNonNull;

import dev.linttopology.facts.Mentions;
import dev.linttopology.facts.Prefilter;
import dev.linttopology.facts.Tables;
import dev.linttopology.render.Build;
import dev.linttopology.render.BuildOptions;
import dev.linttopology.render.FileIndex;
import dev.linttopology.render.Origin;
import dev.linttopology.render.discovery.Builds;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.ManifestParser;
import dev.linttopology.source.FileTree;
import dev.linttopology.source.Input;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Parallel;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import dev.linttopology.source.View;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * All that is in view, for every command: the files, their documents, and the builds that they make. A project never
 * changes; {@link #with} gives the project as it would be after some edits. It is safe for several threads.
 */
public final class Project implements FileIndex {

    private static final int MAX_RELOADED = 10_000;

    private final FileTree tree;
    private final View view;
    private final Reading reading;
    private final Map<String, ProjectFile> files;
    /** Files that only a build refers to, such as a patch with an unusual ending or a member of an archive. */
    private final Map<String, ProjectFile> referredFiles = new ConcurrentHashMap<>();

    private final Map<String, List<ProjectFile>> byKind = new HashMap<>();
    private final Prefilter usual;
    private final Map<Build, Lazy<List<Manifest>>> built = Collections.synchronizedMap(new IdentityHashMap<>());
    private final BuildsByFile buildsByFile;
    private final Map<String, Mentions> kindMentions = new ConcurrentHashMap<>();
    private final Builds builds;
    private final DocumentFinder finder;

    /**
     * How files are read.
     *
     * @param usual what most questions will ask for; a file without any of it is not kept in memory
     * @param shortcuts whether to leave documents unparsed that cannot matter
     */
    public record Reading(ManifestParser parser, Mentions usual, boolean shortcuts) {}

    private Project(
            FileTree tree,
            View view,
            Reading reading,
            Map<String, ProjectFile> files,
            Function<FileIndex, Builds> builds,
            Prefilter usual,
            Map<Mentions, DocumentFinder.Lookup> searches) {
        this.usual = usual;
        this.tree = tree;
        this.view = view;
        this.reading = reading;
        this.files = files;
        for (ProjectFile file : files.values()) {
            file.kinds()
                    .forEach(kind -> byKind.computeIfAbsent(kind, same -> new ArrayList<>())
                            .add(file));
        }
        this.builds = builds.apply(this);
        buildsByFile = new BuildsByFile(tree, this.builds);
        finder = new DocumentFinder(reading, new FileRoles(tree, this.builds), searches);
    }

    /** Searches every manifest in view once. Nothing is parsed or built until it is asked for. */
    public static Project open(FileTree tree, View view, Reading reading, BuildOptions options) {
        Prefilter prefilter = new Prefilter(reading.usual);
        Map<String, ProjectFile> files = new LinkedHashMap<>();
        for (ProjectFile file : Parallel.map(
                List.copyOf(view.manifests()),
                input -> ProjectFile.survey(tree, input, view.isGiven(input), prefilter))) {
            files.put(file.input().id(), file);
        }
        return new Project(
                tree,
                view,
                reading,
                files,
                index -> new Builds(tree, index, options),
                prefilter,
                new ConcurrentHashMap<>());
    }

    /** The same project with new text in some files. What has been parsed of the others is kept. */
    public Project with(Collection<Source> changed) {
        Map<String, ProjectFile> all = new LinkedHashMap<>(files);
        changed.forEach(source -> all.put(source.input().id(), ProjectFile.of(tree, source, usual)));
        Map<Path, byte[]> contents = contentsOf(changed);
        FileTree after = tree.with(contents);
        return new Project(
                after, view, reading, all, index -> builds.after(after, contents.keySet()), usual, finder.searches());
    }

    /** The bytes of each source that has a path. */
    public static Map<Path, byte[]> contentsOf(Collection<Source> sources) {
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        for (Source source : sources) {
            Path path = source.input().path();
            if (path != null) {
                contents.put(path, source.encode());
            }
        }
        return contents;
    }

    public FileTree tree() {
        return tree;
    }

    public ManifestParser parser() {
        return reading.parser;
    }

    public Tables tables() {
        return reading.parser.tables();
    }

    public Builds builds() {
        return builds;
    }

    /** The builds in which a file has a say. */
    public List<Build> buildsReading(Input input) {
        return buildsByFile.reading(input);
    }

    /** The builds in which any of the files has a say. */
    public List<Build> buildsReading(Collection<Input> inputs) {
        return buildsByFile.readingAny(inputs);
    }

    /** The same for files that have not been asked about, with something to do for each build as soon as it is evaluated. */
    public List<Build> buildsReading(Collection<Input> inputs, Consumer<Build> atOnce) {
        return buildsByFile.find(inputs, atOnce);
    }

    /** Evaluates every build in view, and gives their output. */
    List<Manifest> allBuiltManifests() {
        List<Build> all =
                buildsReading(files.values().stream().map(ProjectFile::input).toList());
        return Parallel.map(all, this::manifests).stream().flatMap(List::stream).toList();
    }

    /** The builds that a document defines, as a HelmRelease does. */
    public List<Build> buildsDefinedBy(Manifest manifest) {
        Manifest.Provenance made = manifest.provenance();
        Span written = made == null
                ? manifest.document().span()
                : made.document().from().span();
        return buildsReading(manifest.file()).stream()
                .filter(build ->
                        build.definedAt().fileId().equals(manifest.file().id())
                                && written.contains(new Span(
                                        build.definedAt().start(),
                                        build.definedAt().start())))
                .toList();
    }

    /** Whether a file exists, on its own or as a member of an archive. */
    public boolean mayHold(Path file) {
        return Stream.iterate(file, Objects::nonNull, Path::getParent).anyMatch(tree::isFile);
    }

    /** Every file in view, whatever its ending. */
    public List<Input> inputs() {
        List<Input> inputs = new ArrayList<>();
        files.values().forEach(file -> inputs.add(file.input()));
        view.otherFiles().stream()
                .filter(file -> !files.containsKey(file.toString()))
                .forEach(file -> inputs.add(tree.input(file)));
        return inputs;
    }

    /** A file's text in this project. Throws {@link InputException} if it cannot be read. */
    public Source read(Input input) {
        ProjectFile file = files.get(input.id());
        return file != null ? file.peek() : tree.read(input);
    }

    /** The project's own copy of a text that a build has read, which has the name that the user gave the file. */
    public Source own(Source source) {
        return fileOf(source).source();
    }

    /** The same place in the project's own copy of its text. */
    public Origin own(Origin origin) {
        return new Origin(own(origin.source()), origin.span());
    }

    private ProjectFile fileOf(Source source) {
        Path path = source.input().path();
        ProjectFile file = files.get(source.input().id());
        file = file != null ? file : referredFiles.get(source.input().id());
        if (file == null) {
            ProjectFile linked =
                    path == null ? null : files.get(tree.realPath(path).toString());

            file = referredFiles.computeIfAbsent(
                    source.input().id(), id -> linked != null ? linked : ProjectFile.of(tree, source, usual));
        }
        return file;
    }

    /** The documents of a file in view that mention something. Callers keep their mentions, since a search is set up for each. */
    public List<Manifest> manifests(Input input, Mentions wanted) {
        List<Manifest> manifests = new ArrayList<>();
        finder.visit(
                fileOf(input),
                wanted,
                DocumentFinder::anyText,
                ProjectFile.Keeping.FOR_GOOD,
                manifest -> manifest,
                manifests::add);
        return manifests;
    }

    /** Does a job for each such document on all cores, and hands on the results in order. It keeps none of the documents. */
    public <R> void visit(Input input, Mentions wanted, Function<Manifest, R> job, Consumer<R> inOrder) {
        finder.visit(fileOf(input), wanted, DocumentFinder::anyText, ProjectFile.Keeping.WHILE_HELD, job, inOrder);
    }

    private ProjectFile fileOf(Input input) {
        ProjectFile file = files.get(input.id());
        return file != null ? file : requireNonNull(referredFiles.get(input.id()));
    }

    /** The files in view that hold objects. */
    public List<Input> manifestFiles() {
        return files.values().stream()
                .filter(file -> !file.kinds().isEmpty())
                .map(ProjectFile::input)
                .toList();
    }

    /** The manifests in view whose text passes a test. One that cannot be read does not. */
    public List<Input> filesWhose(Predicate<String> text) {
        return DocumentFinder.fromEach(
                files.values().stream()
                        .filter(file -> !file.holdsOnlyDefinitions())
                        .toList(),
                (file, into) -> {
                    if (text.test(file.peek().text())) {
                        into.accept(file.input());
                    }
                });
    }

    /** The documents in view that mention something. A file that cannot be read has none. */
    public List<Manifest> allManifests(Mentions wanted) {
        return collect(wanted, Stream::of);
    }

    /** The documents in view that may run pods or hold a volume. A dump of nodes, which can be very large, has none. */
    public List<Manifest> allWorkloads() {
        return collectBesideNodes(tables().shapes().workloads(), DocumentFinder::anyText, Stream::of);
    }

    /** Gives those of them that are objects and whose text holds a word, and perhaps more. */
    Function<String, List<Manifest>> workloadsByWord() {
        List<ProjectFile> some = files.values().stream()
                .filter(file -> !file.kinds().isEmpty() && !file.holdsOnlyNodes() && !file.holdsOnlyDefinitions())
                .toList();
        return finder.collector(some, tables().shapes().workloads(), Stream::of);
    }

    /** As {@link #collect}, but without the files that hold only Nodes, and only for documents whose text passes a test. */
    <R> List<R> collectBesideNodes(
            Mentions wanted, BiPredicate<String, Span> test, Function<Manifest, Stream<R>> parts) {
        List<ProjectFile> some =
                files.values().stream().filter(file -> !file.holdsOnlyNodes()).toList();
        return finder.collect(some, wanted, test, parts);
    }

    /** Takes something out of each such document, so that the others need not stay in memory. */
    public <R> List<R> collect(Mentions wanted, Function<Manifest, Stream<R>> parts) {
        return finder.collect(List.copyOf(files.values()), wanted, DocumentFinder::anyText, parts);
    }

    /** Whether a file has no {@code kind} field at all, as values, helpers and a chart's own file have none. */
    public boolean objectsAreAbsentFrom(Path file) {
        ProjectFile known = files.get(file.toString());
        return known == null || known.kinds().isEmpty();
    }

    /** The objects of a kind as they are written in the files in view. */
    public List<KubeObject> objectsOfKind(String kind) {
        return collectorOfKind(kind, Stream::of).apply("");
    }

    /** Takes something out of each such object whose document holds a word, and perhaps out of more. */
    <R> Function<String, List<R>> collectorOfKind(String kind, Function<KubeObject, Stream<R>> parts) {
        List<ProjectFile> holders = byKind.get(kind);
        return holders == null
                ? word -> List.of()
                : finder.collector(
                        holders,
                        kindMentions.computeIfAbsent(kind, same -> Mentions.of(List.of(), List.of(same))),
                        manifest -> manifest.objects().stream()
                                .filter(object -> object.kind().equals(kind))
                                .flatMap(parts));
    }

    /** Gives an object again, and does not keep it in memory where its file would not. */
    Supplier<KubeObject> reloaderOf(KubeObject object) {
        Manifest manifest = object.manifest();
        Span document = manifest.document().span();
        // A List is one long document, and parsing it again for each of its objects would take quadratic time.
        boolean isSmall = document.end() - document.start() < MAX_RELOADED;
        if (manifest.build() != null || !ProjectFile.isHuge(manifest.source()) || !isSmall) {
            return () -> object;
        }
        ProjectFile file = fileOf(manifest.source());
        int index = manifest.objects().indexOf(object);
        return () -> finder.parse(file, document).objects().get(index);
    }

    /** The document that holds an origin. */
    public Manifest manifestAt(Origin origin) {
        ProjectFile file = fileOf(origin.source());
        return finder.parse(file, file.documentAt(origin.span().start()));
    }

    /** A build's output. */
    public List<Manifest> manifests(Build build) {
        Supplier<List<Manifest>> parse = () -> {
            List<Manifest> manifests = new ArrayList<>();
            Parallel.inBatches(build.documents(), document -> reading.parser.parse(build, document), manifests::add);
            return manifests;
        };
        return built.computeIfAbsent(build, same -> new Lazy<>(parse)).get();
    }

    @Override
    public List<Path> files() {
        List<Path> paths = pathsOf(files.values());
        paths.addAll(view.otherFiles());
        return paths;
    }

    @Override
    public List<Path> withKind(String kind) {
        return pathsOf(byKind.getOrDefault(kind, List.of()));
    }

    @Override
    public Path topOf(Path file) {
        return view.topOf(file);
    }

    private static List<Path> pathsOf(Collection<ProjectFile> some) {
        List<Path> paths = new ArrayList<>(some.size());
        for (ProjectFile file : some) {
            Path path = file.input().path();
            if (path != null) {
                paths.add(path);
            }
        }
        return paths;
    }
}
