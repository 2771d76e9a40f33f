package dev.linttopology.run;

import static java.util.Objects.requireNonNull;

import dev.linttopology.facts.Mentions;
import dev.linttopology.project.Links;
import dev.linttopology.project.Project;
import dev.linttopology.rule.Match;
import dev.linttopology.site.KubeObject;
import dev.linttopology.source.Input;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Keywords;
import dev.linttopology.source.TextSearch;
import dev.linttopology.yaml.Node;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that refer to a commit's claims, volumes, classes, pods and the like, whose workloads the commit may break. */
final class CommitReferences {
    private static final TextSearch POD_AFFINITY = new Keywords(List.of("podAffinity", "podAntiAffinity"));

    private final Set<String> names = new HashSet<>();
    private final Set<Input> files = new LinkedHashSet<>();

    CommitReferences(LintRun run) {
        if (run.settings().changedFiles) {
            Project project = run.project();
            Mentions linked = Links.mentions(project.tables());
            addNames(run.inputs().stream().flatMap(input -> objectsIn(input, linked, project)));
            addNames(builtFrom(run));
            addFiles(project);
            // A workload reaches a volume or a class through a claim, which may be in a third file.
            if (addNames(files.stream()
                    .flatMap(input -> objectsIn(input, linked, project))
                    .filter(object -> object.is("PersistentVolumeClaim") && holdsName(object)))) {
                addFiles(project);
            }
            addSelectors(run.inputs(), project);
        }
    }

    /** Another workload's pod affinity can clash only with a Job, or with a pod that has such a rule of its own. */
    private void addSelectors(List<Input> inputs, Project project) {
        List<String> values = inputs.stream()
                .flatMap(input -> objectsIn(input, project.tables().shapes().workloads(), project))
                .filter(object -> object.isJob()
                        || !object.manifest().sites("pod-affinity-term").isEmpty())
                .flatMap(object -> object.pods().stream())
                .flatMap(pod -> Stream.ofNullable(pod.templateLabels()))
                .flatMap(labels -> labels.entries().stream().map(Node::text))
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
        if (!values.isEmpty()) {
            files.addAll(project.filesWhose(
                    text -> POD_AFFINITY.occursIn(text) && values.stream().anyMatch(text::contains)));
        }
    }

    private static Stream<KubeObject> objectsIn(Input input, Mentions wanted, Project project) {
        try {
            return project.manifests(input, wanted).stream().flatMap(manifest -> manifest.objects().stream());
        } catch (InputException unreadable) {
            // The check of that file reports it.
            return Stream.empty();
        }
    }

    /** The objects of builds in whose text a file of the commit has a part, as the values of a release have in its class. */
    private static Stream<KubeObject> builtFrom(LintRun run) {
        Project project = run.project();
        return project.buildsReading(run.givenInputs()).stream()
                .flatMap(build -> project.manifests(build).stream())
                .flatMap(manifest -> manifest.objects().stream())
                .filter(object -> isLinked(object)
                        && requireNonNull(object.manifest().provenance())
                                .document()
                                .text()
                                .originsIn(object.node().span())
                                .stream()
                                .anyMatch(origin ->
                                        run.covers(run.pathOf(origin.source().input()))));
    }

    private static boolean isLinked(KubeObject object) {
        return object.tables().get("linked-kinds").row(object.kind()) != null
                && (!object.is("Namespace") || !object.labels().isEmpty());
    }

    private boolean addNames(Stream<KubeObject> objects) {
        return names.addAll(objects.filter(CommitReferences::isLinked)
                .flatMap(object -> Stream.of(object.name(), object.node().text("spec", "claimRef", "name")))
                .filter(name -> !name.isEmpty())
                .toList());
    }

    private void addFiles(Project project) {
        if (!names.isEmpty()) {
            // Values may give the name under any key.
            Pattern reference = Pattern.compile(":\\s*[\"']?(?:"
                    + names.stream().map(Pattern::quote).collect(Collectors.joining("|")) + ")(?![\\w.-])");
            files.addAll(project.filesWhose(text -> names.stream().anyMatch(text::contains)
                    && reference.matcher(text).find()));
        }
    }

    /** A build may have added a prefix or a suffix to the name. */
    private boolean holdsName(KubeObject object) {
        Predicate<String> isName = object.manifest().build() == null
                ? names::contains
                : text -> names.stream().anyMatch(name -> ("-" + text + "-").contains("-" + name + "-"));
        return holdsName(object.node(), isName);
    }

    private static boolean holdsName(Node node, Predicate<String> isName) {
        return (isName.test(node.text()) && node.name().matches(".*Name|namespace"))
                || node.children().stream().anyMatch(child -> holdsName(child, isName));
    }

    Set<Input> files() {
        return files;
    }

    /** Whether the commit may have caused a match, since its rule follows references and its object names a part of the commit. */
    boolean explain(Match match) {
        return !names.isEmpty()
                && match.rule().followsLinks()
                && holdsName(match.site().object());
    }
}
