package dev.linttopology.rewrite;

import dev.linttopology.fix.Fix;
import dev.linttopology.fix.FixRound;
import dev.linttopology.project.Project;
import dev.linttopology.render.Build;
import dev.linttopology.run.LintRun;
import dev.linttopology.site.Pod;
import dev.linttopology.source.Parallel;
import dev.linttopology.source.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Chooses the block of values into which each release's requirement is written. An edit is made in memory and kept if it
 * serves its build and harms no other. Building a project again is slow, so edits that share no build are tried at once.
 */
final class RequireInValues {
    private final LintRun run;
    private final Require require;
    private final Map<Pod, Fix> fixes = new HashMap<>();

    /** An edit of a block, and all the builds that it has a say in. */
    private record Attempt(ValuesBlock block, Map<String, Object> options, Fix fix, List<Build> readers) {
        List<String> readerNames() {
            return readers.stream().map(Build::name).toList();
        }
    }

    private RequireInValues(LintRun run, Require require) {
        this.run = run;
        this.require = require;
    }

    /** For each workload of these releases, the edit that gives it the requirement or that it must wait for. */
    static Map<Pod, Fix> fixesFor(List<Build> builds, Require require, LintRun run) {
        RequireInValues inValues = new RequireInValues(run, require);
        Map<Object, Attempt> distinct = new LinkedHashMap<>();
        Parallel.map(builds, inValues::attemptsFor).stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(attempt -> !attempt.block.isChartDefaults()))
                .forEach(attempt -> distinct.putIfAbsent(List.of(attempt.block.mapping(), attempt.options), attempt));
        for (List<Attempt> waiting = List.copyOf(distinct.values()); !waiting.isEmpty(); ) {
            waiting = inValues.tryTheFirst(waiting);
        }
        return inValues.fixes;
    }

    private List<Attempt> attemptsFor(Build build) {
        List<ValuesBlock> blocks = ValuesBlock.of(build, run);
        Map<String, Object> options = blocks.isEmpty() ? Map.of() : new ValuesSearch(require, build, run).options();
        return blocks.stream()
                .map(block -> new Attempt(
                        block,
                        options,
                        Fix.of("require", block.manifest().objects().get(0), block.changesFor(options)),
                        block.readersIn(run.project())))
                .filter(attempt -> !attempt.fix.changes().isEmpty())
                .toList();
    }

    /** Tries each attempt that no earlier one shares a build with, and returns those that are still to be tried. */
    private List<Attempt> tryTheFirst(List<Attempt> attempts) {
        Set<String> claimed = new HashSet<>();
        List<Attempt> now = new ArrayList<>();
        List<Attempt> later = new ArrayList<>();
        for (Attempt attempt : attempts) {
            (Collections.disjoint(claimed, attempt.readerNames()) ? now : later).add(attempt);
            claimed.addAll(attempt.readerNames());
        }
        List<Source> texts = FixRound.of(
                        now.stream().map(Attempt::fix).toList(), run.project().parser())
                .texts();
        Project after = run.project().with(texts);
        Map<String, PodChanges> changes = new HashMap<>();
        after.buildsReading(texts.stream().map(Source::input).toList())
                .forEach(build -> changes.put(build.name(), new PodChanges(require, after.manifests(build))));
        Set<String> served = new HashSet<>();
        now.forEach(attempt -> served.addAll(keep(attempt, changes) ? attempt.readerNames() : List.of()));
        later.removeIf(attempt -> !Collections.disjoint(served, attempt.readerNames()));
        return later;
    }

    private boolean keep(Attempt attempt, Map<String, PodChanges> changes) {
        List<Pod> pods = new ArrayList<>();
        boolean serves = false;
        for (Build build : attempt.readers) {
            PodChanges change = changes.get(build.name());
            List<Pod> own = Require.workloadsOf(run.project().manifests(build));
            // What a chart that is out of view makes of the same values cannot be told.
            if (change == null || build.root() == null || !own.stream().allMatch(change::isUnharmed)) {
                return false;
            }
            serves |= require.lackingIn(own, run).stream().anyMatch(change::gains);
            pods.addAll(own);
        }
        if (serves) {
            pods.forEach(pod -> fixes.put(pod, attempt.fix));
        }
        return serves;
    }
}
