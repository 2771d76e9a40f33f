package dev.linttopology.run;

import static java.util.Objects.requireNonNull;

import dev.linttopology.cluster.Cluster;
import dev.linttopology.project.BuildSites;
import dev.linttopology.render.Build;
import dev.linttopology.render.Origin;
import dev.linttopology.rule.Rule;
import dev.linttopology.site.Pod;
import dev.linttopology.site.Site;
import dev.linttopology.site.TextSite;
import dev.linttopology.source.Input;
import java.nio.file.Path;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Matches the rules on the files as they stand and on the builds that read them, and makes one list of the two. */
final class Candidates {
    private final LintRun run;
    private final Set<Cluster> changedClusters;
    private final Map<String, FileCheck> files = new LinkedHashMap<>();
    private final IdentityHashMap<Build, BuildCheck> builds = new IdentityHashMap<>();
    private final IdentityHashMap<Build, Boolean> steered = new IdentityHashMap<>();

    Candidates(LintRun run) {
        this.run = run;
        changedClusters = run.changedClusters();
        // Finding the builds of all files at once is faster than for each file when a rule first asks.
        run.builds(this::prepare);
        // Tracing a build's finding keeps the documents that it leads to, whereas a file's own check lets go of them.
        List<BuildCheck> checked = run.forEachBuild(each -> new BuildCheck(run, each));
        run.forEach(run.inputs(), input -> new FileCheck(run, input, true))
                .forEach(file -> files.put(file.input.id(), file));
        run.forEach(referringFiles(), input -> new FileCheck(run, input, false))
                .forEach(file -> files.put(file.input.id(), file));
        for (BuildCheck build : checked) {
            builds.put(build.build, build);
            build.matches.forEach(this::place);
        }
        for (FileCheck file : files.values()) {
            if (!builds.isEmpty() && (!file.candidates().isEmpty() || !file.unread.isEmpty())) {
                file.settle(run.project().buildsReading(file.input).stream()
                        .flatMap(build -> Stream.ofNullable(builds.get(build)))
                        .toList());
            }
        }
    }

    private void prepare(Build build) {
        try {
            BuildSites.prepare(build, run.project(), run.rulesFor(build).rules()::matches, run::covers);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError later) {
            // The build's own check asks the same again, and reports it.
        }
    }

    /** The other files that name a claim, a volume or the like of a commit, or that its nodes are for, since the commit may break their workloads. */
    private List<Input> referringFiles() {
        if (!changedClusters.isEmpty()) {
            return run.project().manifestFiles().stream()
                    .filter(input ->
                            !files.containsKey(input.id()) && !run.settings().isExcluded(run.pathOf(input)))
                    .toList();
        }
        return run.references().files().stream()
                .filter(input -> !files.containsKey(input.id()))
                .toList();
    }

    Collection<FileCheck> files() {
        return files.values();
    }

    /** Null for a file that no finding has a part in and that the run was not given. */
    @Nullable
    FileCheck fileOf(Origin origin) {
        return files.get(origin.fileId());
    }

    private void place(BuiltMatch match) {
        Rule rule = match.match().rule();
        match.notesAround(match.underlined()).forEach(note -> open(note.origin()));
        Origin at = open(match.underlined()).has(rule, match.underlined()) ? match.underlined() : match.blamed();
        FileCheck file = open(at);
        // The file's own rules count too, unless the rule is off there only for want of the build's nodes.
        if (file.rules.rules().has(rule.id()) || !rule.appliesTo(file.rules.target(), file.rules.cluster() != null)) {
            file.candidateAt(rule, at).built.add(match);
        }
    }

    private FileCheck open(Origin origin) {
        return files.computeIfAbsent(
                origin.fileId(), same -> new FileCheck(run, origin.source().input(), false));
    }

    /** Whether a finding is this run's to report: it lies in a given file, or a given file has a part in it. */
    boolean concernsRun(FileCheck file, Candidate candidate) {
        Path path = run.pathOf(file.input);
        if (file.isInput || (run.covers(path) && !candidate.built.isEmpty())) {
            return true;
        }
        if (run.settings().isExcluded(path)) {
            return false;
        }
        if (candidate.rule.needsNodes() && isForChangedCluster(file, candidate)) {
            return true;
        }
        if (run.references().explain(candidate.lead())) {
            return true;
        }
        if (candidate.built.isEmpty()) {
            return run.settings().changedFiles
                    && candidate.notes().stream()
                            .anyMatch(note ->
                                    run.covers(run.pathOf(note.origin().source().input())));
        }
        return candidate.built.stream().anyMatch(match -> isOfNamedBuild(match) || hasPartIn(candidate, match));
    }

    /** Whoever names a chart or an overlay asks about all that it deploys. */
    private boolean isOfNamedBuild(BuiltMatch match) {
        Path root = match.build().root();
        return !run.settings().changedFiles && match.isWhole() && root != null && run.covers(root);
    }

    private boolean hasPartIn(Candidate candidate, BuiltMatch match) {
        Site site = match.match().site();
        if (!candidate.written.isEmpty()) {
            // The file has this finding without any build. Only a pod as a whole is an overlay's to complete.
            return site instanceof Pod && isSteeredByRun(match.build());
        }
        boolean isAboutBuild = site instanceof TextSite text && BuildSites.ABOUT_ALL_FILES.contains(text.type());
        return match.notesAround(candidate.at).stream()
                        .anyMatch(note ->
                                run.covers(run.pathOf(note.origin().source().input())))
                || run.covers(run.pathOf(site.manifest().file()))
                || isSteeredByRun(match.build())
                || (isAboutBuild && match.build().files().stream().anyMatch(run::covers));
    }

    private boolean isForChangedCluster(FileCheck file, Candidate candidate) {
        Stream<FileRules> judgedBy = candidate.built.isEmpty()
                ? Stream.of(file.rules)
                : candidate.built.stream().map(match -> run.rulesFor(match.build()));
        return judgedBy.anyMatch(rules -> rules.cluster() != null && changedClusters.contains(rules.cluster()));
    }

    private boolean isSteeredByRun(Build build) {
        return steered.computeIfAbsent(
                build,
                same -> same.files().stream()
                        .anyMatch(file -> run.covers(file)
                                && requireNonNull(builds.get(same)).isSteeredBy(file)));
    }
}
