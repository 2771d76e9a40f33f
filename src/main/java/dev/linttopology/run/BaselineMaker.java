package dev.linttopology.run;

import dev.linttopology.render.Build;
import dev.linttopology.source.Input;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes baselines of a run's findings. */
public final class BaselineMaker {
    private BaselineMaker() {}

    /** Today's findings, and what an earlier baseline says of the files and rules that were not checked. */
    public static Baseline of(LintRun run, Baseline earlier) {
        Baseline fresh = new Baseline();
        Baseline kept = new Baseline();
        Map<Path, Input> checked = new HashMap<>();
        List<FileResult> files = new Check(run, Baseline.EMPTY).files(false);
        Set<String> judged = namesOf(run.builds());
        for (FileResult file : files) {
            Path path = run.pathOf(file.input());
            checked.putAll(file.isInput() ? Map.of(path, file.input()) : Map.of());
            for (Finding finding : file.findings()) {
                List<Build> readers =
                        finding.builds().isEmpty() ? List.of() : run.project().buildsReading(file.input());
                // Of a build that this run leaves out, only the earlier baseline can say that it lacks the finding.
                fresh.add(
                        path,
                        finding,
                        namesOf(readers).stream()
                                .filter(build -> judged.contains(build) || earlier.spared(path, finding.key(), build))
                                .collect(Collectors.toSet()));
            }
        }
        for (Path file : earlier.files()) {
            Input input = checked.get(file);
            earlier.of(file).keySet().forEach(key -> {
                if (input == null
                        ? run.project().mayHold(file)
                        : run.catalogue().has(key.get(0))
                                && !run.rulesFor(input).rules().has(key.get(0))) {
                    kept.addFrom(earlier, file, key);
                }
            });
        }
        return kept.plus(fresh);
    }

    /** A stored baseline, and the findings that the same paths had at a git revision under their present names. */
    public static Baseline at(LintRun run, String revision, Baseline stored) {
        LintRun then = run.at(revision).withItsOwnNodes();
        Baseline past = new Baseline();
        Set<String> builds = namesOf(then.builds());
        for (FileResult file : new Check(then, Baseline.EMPTY).files(false)) {
            file.findings().forEach(finding -> past.add(then.pathOf(file.input()), finding, builds));
        }
        return stored.plus(past);
    }

    private static Set<String> namesOf(List<Build> builds) {
        return builds.stream().map(Build::name).collect(Collectors.toSet());
    }
}
