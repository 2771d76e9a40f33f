package dev.linttopology.rule;

import static java.util.Objects.requireNonNull;

import dev.linttopology.cluster.Environment;
import dev.linttopology.facts.Items;
import dev.linttopology.facts.Tables;
import dev.linttopology.placement.Verdict;
import dev.linttopology.rule.expr.Condition;
import dev.linttopology.rule.expr.Conditions;
import dev.linttopology.rule.expr.Definitions;
import dev.linttopology.rule.expr.Interpolation;
import dev.linttopology.rule.expr.Scope;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.Site;
import dev.linttopology.site.Unknown;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.Mapping;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.Scalar;
import dev.linttopology.yaml.ScalarType;
import dev.linttopology.yaml.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A compiled rule, which makes matches of sites. */
final class CompiledRule {
    private static final int MAX_RELATED = 10;
    private static final Set<String> NOT_OPERATIONS = Set.of("when", "unless", "safety", "decline", "because");

    private final Rule rule;
    private final Node yaml;
    private final Definitions definitions;
    private final Branch whole;
    private final @Nullable Condition softened;
    private final List<Branch> cases = new ArrayList<>();
    private final List<Branch> fixes = new ArrayList<>();
    private final Map<Node, Interpolation> texts = new ConcurrentHashMap<>();

    /** A part of a rule that applies under its own {@code when} and {@code unless}. */
    private record Branch(
            Node yaml, @Nullable Condition when, @Nullable Condition unless) {
        static Branch of(Node yaml) {
            Node when = yaml.get("when");
            Node unless = yaml.get("unless");
            List<Condition> exemptions = new ArrayList<>();
            for (Node exemption : unless instanceof Mapping ? List.of(unless) : yaml.items("unless")) {
                exemptions.add(Conditions.compile(exemption));
            }
            return new Branch(
                    yaml,
                    when == null ? null : Conditions.compile(when),
                    unless == null ? null : Conditions.combine(exemptions, false));
        }

        /** What is unknown neither makes a finding nor excuses one. */
        boolean holds(Scope scope) {
            return (when == null || when.test(scope.site(), scope) == Verdict.YES)
                    && (unless == null || unless.test(scope.site(), scope) != Verdict.YES);
        }
    }

    CompiledRule(Rule rule) {
        this.rule = rule;
        yaml = rule.yaml();
        definitions = rule.definitions();
        whole = Branch.of(yaml);
        softened = yaml.get("warning-when") instanceof Mapping condition ? Conditions.compile(condition) : null;
        for (Node variant : yaml.items("cases")) {
            cases.add(Branch.of(variant));
        }
        for (Node fix : fixesOf(yaml)) {
            fixes.add(Branch.of(fix));
        }
    }

    Definitions definitions() {
        return definitions;
    }

    static List<Node> fixesOf(Node rule) {
        return rule.get("fix") instanceof Mapping only ? List.of(only) : rule.items("fix");
    }

    void match(List<? extends Site> sites, Environment environment, Scope.Memo shared, List<Match> into) {
        Tables tables = rule.tables(sites.get(0).tables());
        // A rule's own rows can change what a shared definition comes to.
        Scope.Memo memo = tables == sites.get(0).tables() ? shared : new Scope.Memo();
        Map<Object, Integer> onePer = null;
        for (int index = 0; index < sites.size(); index++) {
            Site site = sites.get(index);
            Scope scope = new Scope(site, tables, environment, definitions, memo);
            Match match = whole.holds(scope) ? describe(site, scope) : null;
            if (match != null) {
                Object owner = value(yaml.get("once-per"), scope);
                onePer = onePer == null ? new HashMap<>() : onePer;
                Integer earlier = owner == null ? null : onePer.putIfAbsent(owner, into.size());
                if (earlier == null) {
                    into.add(match);
                } else if (match.severity().compareTo(into.get(earlier).severity()) <= 0) {
                    into.set(earlier, match);
                }
            }
        }
    }

    private @Nullable Match describe(Site site, Scope scope) {
        Node variant = first(cases, scope);
        Node message = field("message", variant);
        if (message == null || (variant != null && ScalarType.isTrue(variant.text("skip")))) {
            return null;
        }
        Span span = spanOf(listOf(value(field("at", variant), scope)), site);
        List<Match.Related> related = new ArrayList<>();
        String note = render(field("related-note", variant), scope);
        for (Object other : listOf(value(field("related", variant), scope))) {
            Span where = spanOf(List.of(other), site);
            Manifest manifest = other instanceof Site linked ? linked.manifest() : site.manifest();
            boolean itself = manifest == site.manifest() && where.start() == span.start();
            if (!itself && related.size() < MAX_RELATED) {
                Span extent =
                        other instanceof Site whole ? whole.extent() : other instanceof Node node ? node.slot() : where;
                related.add(new Match.Related(manifest, where, extent, note));
            }
        }
        Severity severity = requireNonNull(
                Severity.parse(requireNonNull(field("severity", variant)).text()));
        // What a chart or an operator passes on may be changed on its way, so that the API server never sees it.
        boolean passedOn =
                rule.classes().contains(Rule.REJECTED_BY_API) && !site.object().isBuiltIn();
        if (severity == Severity.ERROR
                && (passedOn || (softened != null && softened.test(site, scope) == Verdict.YES))) {
            severity = Severity.WARNING;
        }
        return new Match(
                rule,
                site,
                span,
                severity,
                render(message, scope),
                render(field("help", variant), scope),
                related,
                remedy(scope));
    }

    private static List<?> listOf(@Nullable Object value) {
        return value instanceof Items items
                ? items.list()
                : value == null || value == Unknown.VALUE ? List.of() : List.of(value);
    }

    private static Span spanOf(List<?> places, Site fallback) {
        Object place = places.isEmpty() ? fallback : places.get(0);
        return place instanceof Node node
                ? Site.headOf(node)
                : place instanceof Site site ? site.span() : fallback.span();
    }

    private Match.@Nullable Remedy remedy(Scope scope) {
        Node fix = first(fixes, scope);
        if (fix == null) {
            return null;
        }
        Map<String, Map<String, @Nullable Object>> operations = new LinkedHashMap<>(2);
        for (Node operation : fix.children()) {
            if (!NOT_OPERATIONS.contains(operation.name())) {
                Map<String, @Nullable Object> arguments = new TreeMap<>();
                // The only list that the schema lets an argument be is the empty one.
                for (Node argument : operation instanceof Mapping ? operation.children() : List.of(operation)) {
                    arguments.put(
                            argument == operation ? "" : argument.name(),
                            argument instanceof Sequence ? Items.NONE : value(argument, scope));
                }
                operations.put(operation.name(), arguments);
            }
        }
        String reason = render(fix.get(fix.get("decline") != null ? "decline" : "because"), scope);
        return new Match.Remedy(fix.text("safety").equals("safe"), operations, reason);
    }

    private static @Nullable Node first(List<Branch> branches, Scope scope) {
        for (Branch branch : branches) {
            if (branch.holds(scope)) {
                return branch.yaml;
            }
        }
        return null;
    }

    private @Nullable Node field(String name, @Nullable Node variant) {
        Node own = variant == null ? null : variant.get(name);
        return own != null ? own : yaml.get(name);
    }

    private Interpolation text(Node node) {
        return texts.computeIfAbsent(node, same -> Interpolation.parse(((Scalar) same).text()));
    }

    private @Nullable Object value(@Nullable Node node, Scope scope) {
        return node == null ? null : text(node).value(scope);
    }

    private String render(@Nullable Node node, Scope scope) {
        // Many findings say the same, and share one string.
        return node == null ? "" : text(node).render(scope).strip().intern();
    }
}
