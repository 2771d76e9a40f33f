package dev.linttopology.run;

import static java.util.Objects.requireNonNullElseGet;

import dev.linttopology.cluster.Cluster;
import dev.linttopology.cluster.Environment;
import dev.linttopology.facts.Mentions;
import dev.linttopology.facts.Tables;
import dev.linttopology.project.Links;
import dev.linttopology.project.Overlays;
import dev.linttopology.project.Project;
import dev.linttopology.render.Build;
import dev.linttopology.render.BuildOptions;
import dev.linttopology.rule.RuleSet;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.ManifestParser;
import dev.linttopology.source.Git;
import dev.linttopology.source.Input;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Source;
import dev.linttopology.source.TextSearch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every command works with: the files to report on, the project around them, the rules, and the errors so far. */
public final class LintRun {
    private final Settings settings;
    private final Catalogue catalogue;
    private final RuleChoices choices;
    private final Inputs inputs;
    private final Project project;
    private final Overlays overlays;
    private final Links links;
    private final Collection<FileError> errors;
    /** For a run on a git revision: the present path of each file that has moved since. */
    private final Map<Path, Path> renamed;

    private final Map<FileRules, Lazy<Mentions>> mentions = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Lazy<CommitReferences> references = new Lazy<>(() -> new CommitReferences(this));

    private final Map<List<@Nullable Object>, Environment> environments = new ConcurrentHashMap<>();
    private final Set<Path> given;
    private volatile @Nullable List<Build> builds;

    private LintRun(
            Settings settings,
            Catalogue catalogue,
            RuleChoices choices,
            Inputs inputs,
            @Nullable Project known,
            Collection<FileError> errors,
            Map<Path, Path> renamed) {
        this.settings = settings;
        this.catalogue = catalogue;
        this.choices = choices;
        this.inputs = inputs;
        this.errors = errors;
        this.renamed = renamed;
        given = new HashSet<>(inputs.given);
        project = known != null ? known : openProject();
        overlays = new Overlays(project);
        links = new Links(project, overlays);
    }

    /** Throws {@link InputException} where a rule or the nodes cannot be loaded. */
    public static LintRun open(Settings settings) {
        return open(settings, new Catalogue(settings));
    }

    public static LintRun open(Settings settings, Catalogue catalogue) {
        Collection<FileError> errors = new ConcurrentLinkedQueue<>();
        Inputs inputs = new Inputs(settings, settings.tree, settings.paths, errors);
        return new LintRun(settings, catalogue, new RuleChoices(settings, catalogue), inputs, null, errors, Map.of());
    }

    private Project openProject() {
        Tables tables = catalogue.tables();
        Mentions usual = choices.mentions().with(Links.mentions(tables));
        // With nodes, a build must also print what decides how many replicas there are, and how many may go.
        Mentions parsed = usual.with(tables.shapes().workloads())
                .with(
                        List.of(),
                        settings.hasNodes() ? List.of("HorizontalPodAutoscaler", "PodDisruptionBudget") : List.of());
        List<Path> values = settings.resolveAll(settings.values);
        values.forEach(file -> Source.readNamed(inputs.tree.input(file)));
        BuildOptions options = new BuildOptions(
                declaredBuilds(),
                settings.resolveAll(settings.chartFolders),
                inputs.given.stream().filter(inputs.tree::isFolder).toList(),
                values,
                files -> choices.forFiles(files).target().minor(),
                settings.shortcuts && !parsed.wantsEverything() ? parsed : TextSearch.EVERYTHING);
        Project.Reading reading =
                new Project.Reading(new ManifestParser(tables, parsed, settings.shortcuts), usual, settings.shortcuts);
        return Project.open(inputs.tree, inputs.view, reading, options);
    }

    /** At another revision, a build has the values that the configuration gave it then. */
    private List<BuildOptions.Declared> declaredBuilds() {
        List<BuildOptions.Declared> own = settings.builds.isEmpty() ? List.of() : settings.buildsIn.apply(inputs.tree);
        return settings.builds.stream()
                .map(Settings.BuildChoices::build)
                .map(today -> own.stream()
                        .filter(build -> build.name().equals(today.name()))
                        .findFirst()
                        .orElse(today))
                .toList();
    }

    /** The same run on other paths. */
    public LintRun on(List<String> paths) {
        return new LintRun(
                settings,
                catalogue,
                choices,
                new Inputs(settings, settings.tree, paths, errors),
                null,
                errors,
                Map.of());
    }

    /** The same run on the project as it was at a git revision. A path that did not exist then is no error. */
    public LintRun at(String revision) {
        Git.Revision old = Git.at(
                revision, inputs.given.isEmpty() ? settings.tree.workingFolder() : inputs.given.get(0), settings.tree);
        List<String> paths = new ArrayList<>(settings.paths);
        paths.remove(Settings.STANDARD_INPUT);
        paths.addAll(settings.stdinName == null ? List.of() : List.of(settings.stdinName));
        old.renamed().entrySet().stream()
                .filter(move -> covers(move.getValue()))
                .forEach(move -> paths.add(settings.tree.nameOf(move.getKey())));
        Inputs then = new Inputs(settings, old.tree(), paths, new ArrayList<>());
        return new LintRun(settings, catalogue, choices, then, null, new ConcurrentLinkedQueue<>(), old.renamed());
    }

    /** A run at another revision has today's nodes. This one has those of its own files. */
    public LintRun withItsOwnNodes() {
        return new LintRun(settings, catalogue, choices.withNodesOf(inputs.tree), inputs, project, errors, renamed);
    }

    /** The same run as it would be with new text in some files. */
    public LintRun after(Collection<Source> changed) {
        return new LintRun(settings, catalogue, choices, inputs, project.with(changed), errors, renamed);
    }

    public Settings settings() {
        return settings;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public Project project() {
        return project;
    }

    public Overlays overlays() {
        return overlays;
    }

    /** The files that are checked as they stand. */
    public List<Input> inputs() {
        return inputs.files;
    }

    /** The same, and the files of a commit that only a build can read. */
    List<Input> givenInputs() {
        return Stream.concat(inputs.files.stream(), inputs.buildParts.stream()).toList();
    }

    /** The paths on the command line. */
    public List<Path> given() {
        return inputs.given;
    }

    /** Standard input passes through even where its name is excluded. */
    public List<Input> piped() {
        return inputs.piped;
    }

    int skipped() {
        return inputs.skipped;
    }

    /** Whether a file lies at or below a given path, or is one of {@code --values}, and is not excluded. */
    public boolean covers(Path file) {
        return coversByThisName(file) || inputs.tree.otherNamesOf(file).stream().anyMatch(this::coversByThisName);
    }

    private boolean coversByThisName(Path file) {
        for (Path above = file; above != null; above = above.getParent()) {
            if (given.contains(above)) {
                return !settings.isExcluded(file);
            }
        }
        return settings.resolveAll(settings.values).contains(file);
    }

    /** Whether a file only supplies the nodes. The rules ask those for their labels, so no fix need search its text. */
    boolean onlySuppliesNodes(Source source) {
        return choices.clusterIn(source.input().id()) != null && !covers(pathOf(source.input()));
    }

    /** The clusters whose nodes are among a commit's files. Such a commit can strand any workload that is meant for them. */
    Set<Cluster> changedClusters() {
        return !settings.changedFiles
                ? Set.of()
                : inputs.tree.withOtherNames(given).stream()
                        .flatMap(file -> Stream.ofNullable(choices.clusterIn(file.toString())))
                        .collect(Collectors.toSet());
    }

    /** What refers to the claims, volumes and classes of a commit. */
    CommitReferences references() {
        return references.get();
    }

    /** The builds in which a given file has a say. */
    public List<Build> builds() {
        return builds(build -> {});
    }

    /** If this is the first to ask for them, it does a job for each as soon as that is evaluated. */
    List<Build> builds(Consumer<Build> atOnce) {
        List<Build> found = requireNonNullElseGet(builds, () -> findBuilds(atOnce));
        builds = found;
        return found;
    }

    private List<Build> findBuilds(Consumer<Build> atOnce) {
        List<Input> files = new ArrayList<>(givenInputs());
        files.addAll(changedClusters().isEmpty() ? List.of() : project.inputs());
        files.addAll(references().files());
        return project.buildsReading(files, atOnce);
    }

    /** The path that the configuration and baselines know a file by. */
    public Path pathOf(Input input) {
        // A member of a chart's archive has no path, but its name puts it below the archive.
        Path path = input.path() != null ? input.path() : settings.resolve(input.name());
        return renamed.isEmpty() ? path : renamed.getOrDefault(path, path);
    }

    public FileRules rulesFor(Input input) {
        return choices.forFile(pathOf(input));
    }

    public FileRules rulesFor(Build build) {
        return choices.forBuild(
                build,
                build.definedBy().stream()
                        .map(file -> renamed.getOrDefault(file, file))
                        .toList());
    }

    public Environment environmentOf(Manifest manifest) {
        Build build = manifest.build();
        return environment(
                build != null ? rulesFor(build) : rulesFor(manifest.source().input()));
    }

    public Environment environment(FileRules rules) {
        return environments.computeIfAbsent(
                Arrays.asList(rules.target(), rules.cluster()),
                same -> new Environment(
                        project,
                        links,
                        overlays,
                        rules.target(),
                        rules.cluster(),
                        input -> Objects.equals(rulesFor(input).cluster(), rules.cluster())));
    }

    /** What a document must mention for these rules to match in it, given the objects that are in view. */
    Mentions mentionsFor(FileRules rules) {
        RuleSet set = rules.rules();
        return mentions.computeIfAbsent(
                        rules,
                        same -> new Lazy<>(() ->
                                set.followsLinks() ? set.mentions().with(links.narrowedWorkloads()) : set.mentions()))
                .get();
    }

    public void fail(String file, String message) {
        errors.add(new FileError(file, message));
    }

    /** In a fixed order, whichever thread met them. */
    public List<FileError> errors() {
        Map<String, FileError> sorted = new TreeMap<>();
        errors.forEach(error -> sorted.put(error.file() + "\0" + error.message(), error));
        return List.copyOf(sorted.values());
    }

    /** Does a job for each input on all cores. One that fails is an error of the run, and has no result. */
    public <R> List<R> forEach(List<Input> files, Function<Input, R> job) {
        return new Jobs<>(this::fail, Input::name, job).run(files, settings.progress);
    }

    /** The same for builds. */
    public <R> List<R> forEachBuild(Function<Build, R> job) {
        return new Jobs<>(this::fail, Build::name, job).run(builds(), (done, all) -> {});
    }
}
