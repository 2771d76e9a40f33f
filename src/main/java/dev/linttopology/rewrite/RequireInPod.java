package dev.linttopology.rewrite;

import static java.util.Objects.requireNonNull;

import dev.linttopology.cluster.Constraints;
import dev.linttopology.cluster.Environment;
import dev.linttopology.placement.Formula;
import dev.linttopology.placement.Requirement;
import dev.linttopology.placement.Solver;
import dev.linttopology.placement.Verdict;
import dev.linttopology.rewrite.Transformation.Proposal;
import dev.linttopology.site.Fit;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.Patch;
import dev.linttopology.site.Pod;
import dev.linttopology.site.TermList;
import dev.linttopology.yaml.Mapping;
import dev.linttopology.yaml.Sequence;
import dev.linttopology.yaml.edit.CannotEditException;
import dev.linttopology.yaml.edit.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Adds node requirements to the text of one pod, or of one patch. */
record RequireInPod(List<Requirement> requirements, boolean alternative, Function<Manifest, Environment> environments) {
    static final List<String> TERMS = List.of("requiredDuringSchedulingIgnoredDuringExecution", "nodeSelectorTerms");

    Formula wanted() {
        return new Formula.All(List.copyOf(requirements));
    }

    private static @Nullable TermList termsOf(Pod pod) {
        return pod.required().isEmpty() || pod.required().get(0).terms().isEmpty()
                ? null
                : pod.required().get(0);
    }

    /** What is to be said of a pod that needs no change or can have none; null for one that lacks the requirement. */
    @Nullable
    Proposal settled(Pod pod) {
        TermList terms = termsOf(pod);
        if (!alternative) {
            if (Solver.canFit(Formula.all(pod.formula(), wanted()).map(Constraints.sameValueKeys(pod.tables())::apply))
                            .verdict()
                    == Verdict.NO) {
                return Proposal.declined(pod, "no node could fit the result");
            }
            Fit withVolumes =
                    Constraints.of(pod, environments.apply(pod.manifest())).fit(Constraints.Kind.VOLUME);
            if (withVolumes.anyNodeFits() == Verdict.YES
                    && withVolumes.and(wanted()).anyNodeFits() == Verdict.NO) {
                return Proposal.declined(pod, "no node could fit the result and reach its volumes");
            }
            return Solver.implies(pod.formula(), wanted()).verdict() == Verdict.YES
                    ? Proposal.unchanged(pod, "the requirement holds already")
                    : null;
        }
        if (terms == null) {
            return Proposal.unchanged(pod, "it has no required affinity, so a term would narrow it, not widen it");
        }
        if (Solver.implies(wanted(), terms.formula()).verdict() == Verdict.YES) {
            return Proposal.unchanged(pod, "its terms admit such nodes already");
        }
        List<Formula> beside = new ArrayList<>(List.of(wanted()));
        pod.labels("node-selector").forEach(label -> beside.add(label.formula()));
        return Solver.canFit(new Formula.All(beside)).verdict() == Verdict.NO
                ? Proposal.declined(pod, "no node could fit the new term")
                : null;
    }

    Proposal propose(Pod pod) {
        TermList terms = termsOf(pod);
        if (pod.required().size() > 1
                || (terms != null
                        && (!terms.node().isLiteral()
                                || !pod.node().guard().implies(terms.node().guard())))) {
            return Proposal.declined(pod, "a template decides its affinity");
        }
        Proposal settled = settled(pod);
        if (settled != null) {
            return settled;
        }
        if (alternative) {
            Change change = new Change.Append((Sequence) requireNonNull(terms).node(), Terms.term(requirements));
            return Proposal.changed(
                    pod,
                    List.of(change),
                    pod.labels("node-selector").isEmpty() ? "" : "its nodeSelector still applies");
        }
        try {
            return Proposal.changed(
                    pod,
                    terms == null ? List.of(create(pod)) : Terms.narrow(terms, requirements, UnaryOperator.identity()),
                    "");
        } catch (CannotEditException e) {
            return Proposal.declined(pod, e.reason());
        }
    }

    /** An operation that sets the whole affinity would take the requirement away, so it gets one of its own. */
    Proposal propose(Patch patch) {
        List<String> path =
                new ArrayList<>(patch.pointer().endsWith("/affinity") ? List.of("nodeAffinity") : List.of());
        path.addAll(patch.pointer().endsWith("ffinity") ? TERMS : TERMS.subList(1, 2));
        try {
            if (!alternative && patch.value() instanceof Mapping affinity) {
                return Proposal.changed(patch, List.of(Terms.create(affinity, path, requirements)), "");
            }
            return Proposal.declined(patch, "this patch replaces the affinity, and the requirement with it");
        } catch (CannotEditException e) {
            return Proposal.declined(patch, e.reason());
        }
    }

    private Change create(Pod pod) {
        List<String> path = new ArrayList<>(pod.affinityPath());
        if (!pod.object().isBuiltIn() && pod.node().get("nodeAffinity") != null) {
            path = new ArrayList<>(List.of("nodeAffinity"));
        } else if (!pod.runsContainers()
                && (pod.node().get("affinity") == null
                        || !pod.node().entries("affinity").stream()
                                .allMatch(part -> part.name().matches("(node|pod|podAnti)Affinity")))) {
            throw new CannotEditException("it is not known whether this resource takes an affinity");
        }
        path.addAll(TERMS);
        return Terms.create((Mapping) pod.node(), path, requirements);
    }
}
