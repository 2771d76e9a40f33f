package dev.linttopology.site;

import static java.util.Objects.requireNonNull;

import dev.linttopology.placement.ClusterNode;
import dev.linttopology.placement.Formula;
import dev.linttopology.placement.Requirement;
import dev.linttopology.placement.Solver;
import dev.linttopology.placement.Verdict;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the solver says of a formula, with the labels that its requirements came from. */
public final class Fit {
    private final List<KubeObject> objects;
    private final Formula formula;
    private final UnaryOperator<Requirement> sameAs;
    private Solver.@Nullable Answer answer;

    public Fit(KubeObject object, Formula formula) {
        this(List.of(object), formula, UnaryOperator.identity());
    }

    /** The operator turns each requirement into one on the key that has the same value on every node. */
    public Fit(List<KubeObject> objects, Formula formula, UnaryOperator<Requirement> sameAs) {
        this.objects = objects;
        this.formula = formula;
        this.sameAs = sameAs;
    }

    public Fit and(Formula more) {
        return new Fit(objects, Formula.all(formula, more), sameAs);
    }

    public Verdict anyNodeFits() {
        return answer().verdict();
    }

    public Verdict everyNodeFits() {
        return Solver.alwaysFits(formula).verdict();
    }

    /** Whether the solver gave up, although nothing is unknown. */
    public boolean isUndecided() {
        return anyNodeFits() == Verdict.UNKNOWN && formula.isKnown();
    }

    private Solver.Answer answer() {
        if (answer == null) {
            answer = Solver.canFit(formula.map(sameAs::apply));
        }
        return answer;
    }

    @Nullable
    public ClusterNode example() {
        return answer().node();
    }

    /** If no node fits, labels that conflict and of which none can be spared. */
    public List<LabelUse> conflict() {
        if (anyNodeFits() != Verdict.NO) {
            return List.of();
        }
        IdentityHashMap<Requirement, Requirement> written = new IdentityHashMap<>();
        Formula unified = formula.map(requirement -> {
            Requirement same = sameAs.apply(requirement);
            written.put(same, requirement);
            return same;
        });
        // A derived requirement keeps the very list of values that its label has.
        Set<Object> needed = Collections.newSetFromMap(new IdentityHashMap<>());
        Solver.conflict(unified)
                .forEach(same -> needed.add(requireNonNull(written.get(same)).values()));
        Set<LabelUse> labels = new LinkedHashSet<>();
        for (KubeObject object : objects) {
            for (LabelUse label : object.labels()) {
                if (needed.contains(label.operands())) {
                    labels.add(label);
                }
            }
        }
        return List.copyOf(labels);
    }

    public String describe() {
        return String.join(
                ", ", formula.requirements().stream().map(Requirement::describe).toList());
    }
}
