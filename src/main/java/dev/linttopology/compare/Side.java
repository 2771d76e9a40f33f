package dev.linttopology.compare;

import dev.linttopology.cluster.Environment;
import dev.linttopology.project.Project;
import dev.linttopology.project.WrittenNodes;
import dev.linttopology.render.Build;
import dev.linttopology.render.Gap;
import dev.linttopology.render.Origin;
import dev.linttopology.render.data.DataReader;
import dev.linttopology.render.data.TracedText;
import dev.linttopology.run.Deployed;
import dev.linttopology.run.Finding;
import dev.linttopology.run.LintRun;
import dev.linttopology.run.Unread;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.Pod;
import dev.linttopology.site.Role;
import dev.linttopology.site.Site;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.FileTree;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.PlainValues;
import dev.linttopology.yaml.Scalar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One of the two versions: the sites that place something, in each build and in the manifests outside any. */
final class Side {
    private final LintRun run;
    private final Path base;
    private final Deployed deployed;
    private final List<Build> builds;

    /** One version of one object's placement. */
    record Subject(Site site, Side side) {
        /** Equal for the two versions of an object that has kept its name. */
        String identity() {
            KubeObject object = site.object();
            return String.join("\n", object.identity(), part(), object.name().isEmpty() ? path() : "");
        }

        String part() {
            return site instanceof Pod pod ? pod.path() : "";
        }

        /** The file that it was made from. */
        String path() {
            return side.relative(side.run.pathOf(site.manifest().file()));
        }

        Environment environment() {
            return side.run.environmentOf(site.manifest());
        }
    }

    /** Paths are matched below the base. */
    Side(LintRun run, Path base) {
        this.run = run;
        this.base = base;
        deployed = Deployed.of(run);
        builds = new ArrayList<>(run.builds());
    }

    LintRun run() {
        return run;
    }

    List<Build> builds() {
        return builds;
    }

    /** A build may read a given file on one side only, as it does a new patch. It must be evaluated on both. */
    void addCounterparts(List<Build> others) {
        Set<String> names = builds.stream().map(Build::name).collect(Collectors.toSet());
        List<Build> lacking =
                others.stream().filter(other -> !names.contains(other.name())).toList();
        Set<Path> files = new HashSet<>();
        lacking.forEach(other -> files.addAll(other.files()));
        for (Build build :
                files.isEmpty() ? List.<Build>of() : run.project().builds().reading(files)) {
            if (!names.contains(build.name())
                    && lacking.stream()
                            .anyMatch(other -> other.name().equals(build.name())
                                    || (other.root() != null
                                            && other.root().equals(build.root())
                                            && (other.defaultsOnly() || build.defaultsOnly())))) {
                builds.add(build);
            }
        }
    }

    String relative(Path path) {
        return FileNames.relative(base, path);
    }

    /** A build's name, less the part that only says where this version lies. */
    String nameOf(Build build) {
        String prefix = FileNames.relative(run.project().topOf(base), base);
        String name = build.name();
        if (prefix.isEmpty() || !name.startsWith(prefix)) {
            return name;
        }
        String rest = name.substring(prefix.length());
        return rest.startsWith("/") ? rest.substring(1) : rest.isEmpty() || rest.startsWith(" ") ? "." + rest : name;
    }

    List<Subject> subjectsOf(Build build) {
        return subjectsIn(run.project().manifests(build));
    }

    List<Subject> looseSubjects() {
        return subjectsIn(deployed.manifests().stream()
                .filter(manifest -> manifest.build() == null)
                .toList());
    }

    List<Finding.Note> unread() {
        return deployed.manifests().stream()
                .filter(manifest -> manifest.build() == null)
                .flatMap(manifest -> Unread.strictlyIn(manifest, run).stream())
                .toList();
    }

    private List<Subject> subjectsIn(List<Manifest> manifests) {
        List<Subject> subjects = new ArrayList<>();
        for (Manifest manifest : manifests) {
            List<Site> sites = new ArrayList<>(manifest.sites("volume"));
            manifest.pods().stream()
                    .filter(pod -> pod.isWorkload()
                            || !pod.fields().isEmpty()
                            || !pod.labels().isEmpty())
                    .forEach(sites::add);
            manifest.objects().stream()
                    .filter(object -> object.is("StorageClass")
                            || (object.is("Namespace") && !object.labels().isEmpty()))
                    .forEach(sites::add);
            sites.stream().filter(site -> !isSpokenFor(site)).forEach(site -> subjects.add(new Subject(site, this)));
        }
        return subjects;
    }

    /** The values and patches in the definition of a build that is evaluated show in that build's own rows. */
    private boolean isSpokenFor(Site site) {
        return site.object().role() != Role.WHOLE && definedBy(site).stream().anyMatch(build -> build.root() != null);
    }

    /** The builds that the document of a site defines. */
    List<Build> definedBy(Site site) {
        return run.project().buildsDefinedBy(site.manifest());
    }

    /** Whether it has an object like this one, even one that states no placement and so is no subject. */
    boolean hasNamesake(KubeObject object, @Nullable Build build) {
        Project project = run.project();
        if (build == null) {
            return project.objectsOfKind(object.kind()).stream()
                    .anyMatch(other -> other.identity().equals(object.identity())
                            && run.covers(run.pathOf(other.manifest().file())));
        }
        return project
                .builds()
                .whole()
                .reading(List.of(run.pathOf(build.definedAt().source().input())))
                .stream()
                .filter(whole -> whole.name().equals(build.name()))
                .flatMap(whole -> whole.documents().stream())
                .map(document ->
                        DataReader.read(document.text(), document.from()).first())
                .anyMatch(data -> data != null
                        && data.text("kind").equals(object.kind())
                        && data.text("metadata", "name").equals(object.name()));
    }

    /** All the text in view that bears on what a gap hides. If it is the same on both sides, nobody has edited that. */
    List<String> textBehind(Gap gap, Build build) {
        List<String> texts =
                new ArrayList<>(List.of(gap.cause(), TracedText.of(gap.where()).text()));
        build.merges().stream()
                .filter(merge -> merge.base() == null || build.root() == null)
                .forEach(merge -> texts.add(TracedText.of(merge.overlay()).text()));
        if (build.root() == null) {
            texts.add(TracedText.of(build.definedAt()).text());
        }
        texts.addAll(textsOfDependency(gap, build));
        FileTree tree = run.project().tree();
        for (Path file : build.root() == null
                ? build.values()
                : gap.subject().isEmpty() && !build.documents().isEmpty()
                        ? List.<Path>of()
                        : new TreeSet<>(build.files())) {
            try {
                texts.add(tree.read(file)
                        .text()
                        .lines()
                        .filter(line -> !line.isBlank() && !line.stripLeading().startsWith("#"))
                        .collect(Collectors.joining("\n")));
            } catch (InputException missing) {
                texts.add(missing.reason());
            }
        }
        return texts;
    }

    /** If a gap is a subchart that is out of view: its entry among the dependencies, and the values that it would get. */
    private List<String> textsOfDependency(Gap gap, Build build) {
        Project project = run.project();
        Node name = build.chartFacts() == null
                ? null
                : WrittenNodes.scalarAt(
                        project.manifestAt(gap.where()), gap.where().span());
        Node listing = name == null ? null : name.parent();
        if (listing == null
                || listing.parent() == null
                || !listing.parent().name().equals("dependencies")) {
            return List.of();
        }
        List<Node> parts = new ArrayList<>(List.of(listing));
        Set<String> keys = new HashSet<>(
                List.of("global", StringUtils.defaultIfEmpty(listing.text("alias"), listing.text("name"))));
        List<Origin> layers = new ArrayList<>();
        build.files().stream()
                .filter(file -> file.endsWith("values.yaml") && project.tree().isFile(file))
                .sorted()
                .forEach(file -> layers.add(new Origin(project.tree().read(file), new Span(0, 0))));
        build.merges().forEach(merge -> layers.add(merge.overlay()));
        layers.forEach(
                layer -> project.manifestAt(layer).document().roots().forEach(root -> collect(root, keys, parts)));
        return parts.stream().map(part -> String.valueOf(PlainValues.of(part))).toList();
    }

    private static void collect(Node node, Set<String> keys, List<Node> found) {
        // A parameter for --set has the whole path in one string.
        if (keys.contains(node.name()) || keys.contains(StringUtils.substringBefore(node.text("name"), "."))) {
            found.add(node);
            return;
        }
        (node instanceof Scalar scalar ? scalar.embedded() : node.children())
                .forEach(child -> collect(child, keys, found));
    }
}
