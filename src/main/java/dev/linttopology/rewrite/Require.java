package dev.linttopology.rewrite;

import static java.util.Objects.requireNonNull;

import dev.linttopology.fix.Fix;
import dev.linttopology.fix.FixId;
import dev.linttopology.fix.Safety;
import dev.linttopology.placement.Requirement;
import dev.linttopology.render.Build;
import dev.linttopology.render.Gap;
import dev.linttopology.render.Origin;
import dev.linttopology.render.gitops.Plan;
import dev.linttopology.run.Deployed;
import dev.linttopology.run.LintRun;
import dev.linttopology.run.Undecided;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.Patch;
import dev.linttopology.site.Pod;
import dev.linttopology.site.Role;
import dev.linttopology.source.Parallel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds node requirements to the chosen workloads: ANDed into every term, or ORed as one more. The text that states a
 * workload's terms is edited first. Where a chart's pods still lack the requirement after that, it goes into the values.
 * What is listed for a build is what its output has.
 */
public record Require(List<Requirement> requirements, boolean alternative, Predicate<KubeObject> chosen)
        implements Transformation {
    @Override
    public Plan plan(LintRun run) {
        Deployed deployed = Deployed.of(run);
        Set<Manifest> standing = new HashSet<>(deployed.manifests());
        Plan plan = new Plan(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(deployed.unread()));
        Set<String> printed = workloadsOf(deployed.manifests()).stream()
                .map(pod -> placeOf(pod.object().origin()))
                .collect(Collectors.toSet());
        Map<String, Fix> byFile = new HashMap<>();
        for (Manifest manifest : Deployed.written(run)) {
            for (Proposal proposal : inWritten(manifest, run)) {
                Fix fix = proposal.fix();
                if (standing.contains(manifest) || isUnprinted(proposal, manifest, printed)) {
                    plan.proposals().add(proposal);
                } else if (fix != null && !fix.changes().isEmpty()) {
                    plan.unlisted().add(fix);
                    byFile.put(manifest.file().id(), fix);
                }
            }
        }
        Map<FixId, Fix> verified = TransformRun.verify(plan.unlisted(), run);
        byFile.replaceAll((file, fix) -> requireNonNull(verified.get(fix.id())));
        List<Build> throughValues = run.builds().stream()
                .filter(build -> !alternative
                        && build.chartFacts() != null
                        && !isSafe(underWayIn(build, byFile))
                        && !lackingIn(workloadsOf(run.project().manifests(build)), run)
                                .isEmpty())
                .toList();
        Map<Pod, Fix> inValues = RequireInValues.fixesFor(throughValues, this, run);
        Parallel.map(run.builds(), build -> inBuild(build, run, underWayIn(build, byFile), inValues))
                .forEach(plan.proposals()::addAll);
        run.builds().forEach(build -> plan.unread().removeAll(Undecided.missingFrom(build, run.project())));
        return plan;
    }

    /** A workload in a template that every build switches off has no other line in the list. */
    private static boolean isUnprinted(Proposal proposal, Manifest manifest, Set<String> printed) {
        return manifest.fileRole() == FileRole.CHART_TEMPLATE && !printed.contains(placeOf(proposal.where()));
    }

    private static String placeOf(Origin origin) {
        return origin.fileId() + ":"
                + origin.source().position(origin.span().start()).line();
    }

    private RequireInPod inPod(LintRun run) {
        return new RequireInPod(requirements, alternative, run::environmentOf);
    }

    /** The chosen workloads that lack the requirement, and could have it. */
    List<Pod> lackingIn(List<Pod> pods, LintRun run) {
        return pods.stream()
                .filter(pod -> chosen.test(pod.object()) && inPod(run).settled(pod) == null)
                .toList();
    }

    private List<Proposal> inWritten(Manifest manifest, LintRun run) {
        List<Proposal> proposals = new ArrayList<>();
        for (Pod pod : manifest.pods()) {
            // A patch or values that set the terms would replace those that carry the requirement.
            boolean replacesTerms =
                    pod.object().role() != Role.WHOLE && !pod.required().isEmpty();
            if ((pod.isWorkload() || replacesTerms) && chosen.test(pod.object())) {
                proposals.add(inPod(run).propose(pod));
            }
        }
        for (Patch patch : manifest.sites("patch", Patch.class)) {
            if (patch.dropsRequiredTerms() && chosen.test(patch.object())) {
                proposals.add(inPod(run).propose(patch));
            }
        }
        return proposals;
    }

    /** The best of the edits that the build's files are getting as they stand. The next round shows what it has done. */
    private static @Nullable Fix underWayIn(Build build, Map<String, Fix> byFile) {
        return build.files().stream()
                .sorted()
                .flatMap(file -> Stream.ofNullable(byFile.get(file.toString())))
                .min(Comparator.comparing(Fix::safety))
                .orElse(null);
    }

    private static boolean isSafe(@Nullable Fix fix) {
        return fix != null && fix.safety() == Safety.SAFE;
    }

    private List<Proposal> inBuild(Build build, LintRun run, @Nullable Fix underWay, Map<Pod, Fix> inValues) {
        List<Proposal> proposals = new ArrayList<>();
        for (Pod pod : workloadsOf(run.project().manifests(build))) {
            if (chosen.test(pod.object())) {
                Proposal settled = inPod(run).settled(pod);
                Fix fix = inValues.getOrDefault(pod, underWay);
                proposals.add(
                        settled != null
                                ? settled
                                : fix != null ? Proposal.of(pod, fix, "") : Proposal.declined(pod, whyNot(pod, build)));
            }
        }
        for (Gap gap : build.gaps()) {
            List<KubeObject> holders = gap.kind() == Gap.Kind.UNKNOWN_VALUE
                    ? List.of()
                    : run.project().manifestAt(gap.where()).objects();
            if (gap.kind() != Gap.Kind.UNKNOWN_VALUE
                    && (gap.subject().isEmpty() || holders.isEmpty() || chosen.test(holders.get(0)))) {
                proposals.add(Proposal.declined(gap, build, run.project()));
            }
        }
        return proposals;
    }

    static List<Pod> workloadsOf(List<Manifest> manifests) {
        return manifests.stream()
                .flatMap(manifest -> manifest.pods().stream())
                .filter(Pod::isWorkload)
                .toList();
    }

    private static String whyNot(Pod pod, Build build) {
        if (!pod.formula().isKnown()) {
            return "its affinity is not known";
        }
        return build.chartFacts() != null
                ? "no value among the given files adds the requirement to it without another change"
                : "the text that decides its affinity cannot be edited, or is not among the given files";
    }
}
