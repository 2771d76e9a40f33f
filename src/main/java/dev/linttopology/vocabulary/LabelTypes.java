package dev.linttopology.vocabulary;

import dev.linttopology.cluster.NodePools;
import dev.linttopology.facts.Items;
import dev.linttopology.placement.Formula;
import dev.linttopology.placement.Solver;
import dev.linttopology.site.Fit;
import dev.linttopology.site.Keyed;
import dev.linttopology.site.LabelUse;
import dev.linttopology.site.Pod;
import dev.linttopology.site.Term;
import dev.linttopology.site.TermList;
import dev.linttopology.site.Unknown;
import dev.linttopology.site.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The attributes of node labels, their values, and the terms that they stand in. */
final class LabelTypes {
    static final Type<Keyed> KEYED = CommonTypes.SITE
            .subtype("keyed", Keyed.class, "What every site has that names a label or taint key.")
            .has(
                    "key",
                    "text",
                    "The key; empty where there is none.",
                    keyed -> keyed.isKeyUnknown() ? Unknown.VALUE : keyed.key())
            .has("place", "text", "Where it stands.", Keyed::place);

    static final Type<LabelUse> LABEL = KEYED.subtype(
                    "label",
                    LabelUse.class,
                    "A use of a node label key. Its place is node-selector, required-affinity, preferred-affinity, spread, pod-affinity, pod-anti-affinity, topology-key, volume-label, volume-affinity, allowed-topology, capacity, namespace-selector, requirement, operator-requirement, other-selector, node-label or kubelet-label.")
            .has(
                    "form",
                    "text",
                    "entry (key: value), expression, key (alone), text (key=value in a string), query (in a selector of Calico's) or pointer (a JSON patch's path).",
                    label -> label.form().name().toLowerCase(Locale.ROOT))
            .has("operator", "text", "In for an entry; empty for a key alone.", LabelUse::operator)
            .has("values", "value[]", "Its values.", label -> new Items(label.values(), label.mayHaveMoreValues()))
            .has("required", "flag", "It decides whether a node fits.", LabelUse::isRequired)
            .has(
                    "deleted",
                    "flag",
                    "It takes the key out of a base, as null does in a patch or in values.",
                    LabelUse::isDeleted)
            .has("rest", "text", "All that it says apart from its key, for comparing.", LabelUse::rest)
            .has("term", "term", "The term that it is in.", LabelUse::term)
            .has("siblings", "label[]", "The others in its map, list or term.", LabelUse::siblings)
            .has("beside", "label[]", "The siblings under the same template condition.", LabelUse::siblingsInBranch)
            .has("earlier", "label[]", "The siblings before it.", LabelUse::earlierSiblings)
            .has("alternatives", "label[]", "The labels of the other terms.", LabelUse::alternatives)
            .has("peers", "label[]", "All in the same place of its pod or object, itself too.", LabelUse::peers)
            .asks(
                    "selected-by-claim",
                    "flag",
                    "A claim in view selects volumes by this key.",
                    (label, environment) -> environment.links().claims().anySelectsBy(label.key()))
            .asks(
                    "base",
                    "label[]",
                    "In a patch or in values, the labels that it is merged with.",
                    (label, environment) -> environment.overlays().labelsUnder(label))
            .asks(
                    "setters",
                    "label[]",
                    "The labels in view that give nodes this key, such as those of a node pool or a kubelet.",
                    (label, environment) -> Items.of(environment.links().settersOf(label)))
            .asks(
                    "in-node-pool",
                    "flag",
                    "One of its pod's node-pools can make a node that meets it; unknown if there is none.",
                    (label, environment) -> Unknown.or(NodePools.provide(label, environment)))
            .asks(
                    "on-nodes",
                    "flag",
                    "With nodes, one of them meets it, or a group or a pool in view can add one that does.",
                    ClusterTypes::isOnNodes)
            .has(
                    "pinned-to",
                    "text",
                    "The one value of this key that the pod's conditions allow.",
                    LabelTypes::pinnedTo);

    static final Type<LabelUse> NAME_MATCH =
            LABEL.subtype("name-match", LabelUse.class, "An expression under matchFields.");

    static final Type<Value> VALUE = CommonTypes.SITE
            .subtype("value", Value.class, "One value of a label.")
            .has(
                    "text",
                    "text",
                    "The value; empty for null.",
                    value -> value.token().value())
            .has("label", "label", "The label that it belongs to.", Value::label)
            .has("earlier", "value[]", "The values before it.", value -> Items.of(value.earlier()));

    static final Type<Term> TERM = CommonTypes.SITE
            .subtype("term", Term.class, "One node selector term, preference or allowed topology.")
            .has(
                    "place",
                    "text",
                    "The place of its labels.",
                    term -> term.list().place())
            .has("selector", "selector", "Its list.", Term::list)
            .has("labels", "label[]", "Its expressions.", Term::labelItems)
            .has("name-matches", "label[]", "Its matchFields.", Term::nameMatches)
            .has("requirements", "label[]", "Its expressions and its matchFields.", LabelTypes::requirements)
            .has(
                    "empty",
                    "flag",
                    "It has neither.",
                    term -> term.labelItems().open() && term.labelItems().list().isEmpty()
                            ? Unknown.VALUE
                            : term.isEmpty())
            .has("others", "term[]", "The other terms of its list.", Term::others)
            .has("earlier", "term[]", "The terms before it.", term -> Items.of(term.earlier()))
            .has("covered-by", "term", "Another term that admits every node which it does.", Term::coveredBy)
            .has("fit", "fit", "Of this term.", Term::fit)
            .has("fit-alone", "fit", "Of this term and none of the others.", Term::fitAlone)
            .has(
                    "fit-in-pod",
                    "fit",
                    "Of this term together with the pod's required conditions.",
                    LabelTypes::fitInPod);

    static final Type<TermList> SELECTOR = CommonTypes.SITE
            .subtype("selector", TermList.class, "A list of required terms.")
            .has("place", "text", "required-affinity, volume-affinity or allowed-topology.", TermList::place)
            .has("terms", "term[]", "Its terms.", list -> new Items(list.terms(), list.isOpen()))
            .has("fit", "fit", "Of any of its terms.", TermList::fit);

    private LabelTypes() {}

    private static @Nullable String pinnedTo(LabelUse label) {
        Pod pod = label.pod();
        return pod == null ? null : Solver.onlyValue(pod.formula(), label.key());
    }

    private static Items requirements(Term term) {
        List<Object> all = new ArrayList<>(term.labelItems().list());
        all.addAll(term.nameMatches().list());
        return new Items(all, term.labelItems().open());
    }

    private static Fit fitInPod(Term term) {
        Pod pod = term.pod();
        return new Fit(term.object(), Formula.all(term.formula(), pod == null ? Formula.always() : pod.formula()));
    }
}
