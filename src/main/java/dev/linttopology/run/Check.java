package dev.linttopology.run;

import dev.linttopology.fix.Fix;
import dev.linttopology.fix.FixId;
import dev.linttopology.fix.FixVerifier;
import dev.linttopology.fix.Planner;
import dev.linttopology.fix.Safety;
import dev.linttopology.render.Origin;
import dev.linttopology.rule.Match;
import dev.linttopology.rule.RuleSet;
import dev.linttopology.rule.Severity;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Parallel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The main job: finds the mistakes in a run's files and builds, leaves out the accepted ones, and verifies their fixes. */
public final class Check {
    private final LintRun run;
    private final Baseline baseline;
    private final List<Sifted> sifted = new ArrayList<>();
    private final Lazy<Map<FixId, Fix>> fixes = new Lazy<>(this::verifyFixes);

    /** One file's findings, and how many more were left out. */
    private record Sifted(FileCheck file, List<Candidate> kept, int suppressed, int baselined, int stale) {}

    public Check(LintRun run, Baseline baseline) {
        this.run = run;
        this.baseline = baseline;
        Candidates candidates = new Candidates(run);
        Set<Candidate> suppressed = new HashSet<>();
        for (FileCheck file : candidates.files()) {
            file.candidates().stream()
                    .filter(candidate -> isSuppressed(candidate, candidates))
                    .forEach(suppressed::add);
        }
        for (FileCheck file : candidates.files()) {
            List<Match> comments = new ArrayList<>(0);
            RuleSet rules = file.rules.rules();
            rules.match(
                    "suppression",
                    file.suppressions().sites(run.catalogue(), rules),
                    run.environment(file.rules),
                    comments);
            for (Match comment : comments) {
                file.add(comment);
                Candidate candidate =
                        file.candidateAt(comment.rule(), comment.site().origin());
                suppressed.addAll(isSuppressed(candidate, candidates) ? List.of(candidate) : List.of());
            }
            sifted.add(sift(
                    file,
                    file.candidates().stream()
                            .filter(candidate -> candidates.concernsRun(file, candidate))
                            .toList(),
                    suppressed));
        }
    }

    /** A comment silences a finding at the place where it stands, and at any other place that has a part in it. */
    private static boolean isSuppressed(Candidate candidate, Candidates candidates) {
        List<Origin> places = new ArrayList<>(List.of(candidate.at));
        candidate.notes().stream()
                .map(OriginNote::origin)
                .filter(place -> !candidate.built.isEmpty() || place.source() == candidate.at.source())
                .forEach(places::add);
        boolean silenced = false;
        for (Origin place : places) {
            FileCheck file = candidates.fileOf(place);
            silenced |= file != null
                    && file.suppressions().silences(candidate.rule, place.span(), place.equals(candidate.at));
        }
        return silenced;
    }

    private Sifted sift(FileCheck file, List<Candidate> found, Set<Candidate> suppressed) {
        Map<List<String>, Integer> accepted = new HashMap<>(baseline.of(run.pathOf(file.input)));
        List<Candidate> kept = new ArrayList<>(found.size());
        int silenced = 0;
        for (Candidate candidate : found) {
            if (suppressed.contains(candidate)) {
                silenced++;
            } else if (!accepted.isEmpty() && accepted.getOrDefault(candidate.baselineKey(), 0) > 0) {
                accepted.merge(candidate.baselineKey(), -1, Integer::sum);
                boolean hasWorsened = baseline.wasMilder(
                        run.pathOf(file.input),
                        candidate.baselineKey(),
                        candidate.lead().severity());
                kept.addAll(hasWorsened || hasSpread(file, candidate) ? List.of(candidate) : List.of());
            } else {
                kept.add(candidate);
            }
        }
        int stale = 0;
        for (Map.Entry<List<String>, Integer> left : accepted.entrySet()) {
            String rule = left.getKey().get(0);
            stale += file.isInput
                            && (file.rules.rules().has(rule) || !run.catalogue().has(rule))
                    ? left.getValue()
                    : 0;
        }
        return new Sifted(file, kept, silenced, found.size() - kept.size() - silenced, stale);
    }

    /** Whether a known error, or a known finding that only builds show, has reached a build that was free of it. */
    private boolean hasSpread(FileCheck file, Candidate candidate) {
        return (candidate.written.isEmpty() || candidate.lead().severity() == Severity.ERROR)
                && candidate.built.stream()
                        .anyMatch(match -> baseline.spared(
                                run.pathOf(file.input),
                                candidate.baselineKey(),
                                match.build().name()));
    }

    public LintRun run() {
        return run;
    }

    /** Every finding's fix, verified and with its final grade. */
    public Collection<Fix> fixes() {
        return fixes.get().values();
    }

    private Map<FixId, Fix> verifyFixes() {
        List<Fix> planned = new ArrayList<>();
        Parallel.map(sifted.stream().filter(file -> !file.kept.isEmpty()).toList(), this::plan)
                .forEach(planned::addAll);
        return planned.isEmpty()
                ? Map.of()
                : FixVerifier.ofFindings(
                        planned,
                        run.overlays(),
                        run.project(),
                        run.catalogue()::get,
                        run::environmentOf,
                        run.settings().isOwnFile.or(run::onlySuppliesNodes));
    }

    private List<Fix> plan(Sifted file) {
        Planner planner = new Planner(run.project(), run::environmentOf);
        List<Fix> planned = new ArrayList<>();
        for (Candidate candidate : file.kept) {
            Fix fix = planner.plan(
                    idOf(candidate),
                    candidate.written,
                    candidate.built.stream().map(BuiltMatch::match).toList());
            if (fix != null) {
                boolean own = fix.changes().isEmpty()
                        || (file.file.isInput && fix.file() == file.file.input)
                        || run.covers(run.pathOf(fix.file()));
                planned.add(
                        own
                                ? fix
                                : fix.atMost(
                                        Safety.DECLINED,
                                        "it belongs in " + fix.file().name() + ", which is not among the given files"));
            }
        }
        return planned;
    }

    private static FixId idOf(Candidate candidate) {
        return FixId.of(candidate.rule.id(), candidate.at);
    }

    /** The findings of each file, with their fixes if those are wanted. */
    public List<FileResult> files(boolean withFixes) {
        Map<FixId, Fix> verified = withFixes ? fixes.get() : Map.of();
        return Parallel.map(sifted, each -> resultOf(each, verified));
    }

    private static FileResult resultOf(Sifted sifted, Map<FixId, Fix> verified) {
        FileCheck file = sifted.file;
        List<Finding> findings = sifted.kept.isEmpty()
                ? List.of()
                : sifted.kept.stream()
                        .map(candidate -> Finding.of(
                                candidate, file.rules.severityOf(candidate.lead()), verified.get(idOf(candidate))))
                        .sorted(Finding::inFileOrder)
                        .toList();
        return new FileResult(
                file.input,
                file.isInput,
                file.hasPlacement(),
                findings,
                file.unread,
                sifted.suppressed,
                sifted.baselined,
                sifted.stale);
    }

    public Result result() {
        return resultOf(files(true), 0);
    }

    /** The report of this run with the given findings, after the given number of fixes. */
    public Result resultOf(List<FileResult> files, int fixed) {
        return Result.of(run, files, baseline, fixed);
    }
}
