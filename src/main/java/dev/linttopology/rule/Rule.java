package dev.linttopology.rule;

import static java.util.Objects.requireNonNull;

import dev.linttopology.cluster.Environment;
import dev.linttopology.facts.Tables;
import dev.linttopology.facts.Target;
import dev.linttopology.rule.expr.Definitions;
import dev.linttopology.rule.expr.Scope;
import dev.linttopology.rule.expr.Values;
import dev.linttopology.site.Role;
import dev.linttopology.site.Site;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Source;
import dev.linttopology.vocabulary.Needs;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.ScalarType;
import dev.linttopology.yaml.read.Documents;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A rule, as its YAML file tells it. Its conditions are compiled when it first meets a site. */
public final class Rule {
    /** The class of the rules that report what the API server refuses. */
    public static final String REJECTED_BY_API = "rejected-by-api";

    private final Node yaml;
    private final String id;
    private final @Nullable Source source;
    private final Definitions sharedDefinitions;
    // Every run asks these of every rule, and the native executable holds the answers ready.
    private final boolean onByDefault;
    private final boolean needsNodes;
    private final int since;
    private final int until;
    private final List<String> sites;

    private @Nullable CompiledRule program;
    /** The shared tables that were last asked about, and the same with this rule's own. */
    private volatile Map.@Nullable Entry<Tables, Tables> extended;

    /** Built-in rules come packed, without a source and without their prose. */
    Rule(Node yaml, @Nullable Source source, Definitions sharedDefinitions) {
        this.yaml = yaml;
        this.id = yaml.text("id");
        this.source = source;
        this.sharedDefinitions = sharedDefinitions;
        onByDefault = yaml.get("default") == null || ScalarType.isTrue(yaml.text("default"));
        needsNodes = yaml.text("needs").equals("nodes");
        since = yaml.get("since") == null ? Integer.MIN_VALUE : Target.minorOf(yaml.text("since"));
        until = yaml.get("until") == null ? Integer.MAX_VALUE : Target.minorOf(yaml.text("until"));
        sites = List.copyOf(texts(yaml.get("site")));
    }

    public String id() {
        return id;
    }

    public String summary() {
        return yaml.text("summary");
    }

    public Severity severity() {
        return requireNonNull(Severity.parse(yaml.text("severity")));
    }

    /** The worst that any of its cases gives. */
    public Severity worstSeverity() {
        return yaml.items("cases").stream()
                .flatMap(variant -> Stream.ofNullable(Severity.parse(variant.text("severity"))))
                .reduce(severity(), Severity::worse);
    }

    /** The heading that the list of rules shows it under. */
    public String category() {
        return yaml.text("category").isEmpty() ? "custom" : yaml.text("category");
    }

    public boolean isOnByDefault() {
        return onByDefault;
    }

    /** Whether its findings on a workload may depend on the objects that the workload names. */
    public boolean followsLinks() {
        return needsNodes() || sites().contains("claim") || RuleNeeds.ofPods(this) == Needs.LINKS;
    }

    public boolean needsNodes() {
        return needsNodes;
    }

    public boolean appliesTo(Target target, boolean hasNodes) {
        return target.minor() >= since && target.minor() <= until && (!needsNodes || hasNodes);
    }

    public List<String> sites() {
        return sites;
    }

    /** The names under which other rules can yield to this one and its like. */
    public List<String> classes() {
        return texts(yaml.get("class"));
    }

    /**
     * Whether a finding in a file as it stands is withdrawn if the builds that take in its text do not have it. By default
     * that holds for whole objects, and not for patches and values, since a rule may be about their very form.
     */
    public boolean defersToBuilds(Role role) {
        String judgedOn = yaml.text("judged-on");
        return judgedOn.isEmpty()
                ? role == Role.WHOLE || classes().contains(REJECTED_BY_API)
                : judgedOn.equals("builds");
    }

    /** The ids and classes of the rules whose findings replace this one's. */
    public List<String> yieldsTo() {
        return texts(yaml.get("yields-to"));
    }

    static List<String> texts(@Nullable Node node) {
        List<String> texts = new ArrayList<>();
        for (Object item : Values.items(node).list()) {
            texts.add(Values.text(item));
        }
        return texts;
    }

    Node yaml() {
        return yaml;
    }

    /** The rule with its explanation, sources and examples. */
    public RulePage page() {
        Source full =
                source != null ? source : Source.of("rules/" + id + ".yaml", BuiltIn.resource("rules/" + id + ".yaml"));
        return new RulePage(this, full, source != null ? yaml : requireNonNull(Documents.readPlain(full)));
    }

    /** Whether a finding of this rule gives way to one of the other rule at the same place. */
    public boolean yieldsTo(Rule other) {
        return !other.id.equals(id)
                && (yieldsTo().contains(other.id) || !Collections.disjoint(yieldsTo(), other.classes()));
    }

    Definitions definitions() {
        return new Definitions(yaml.entries("let"), sites(), sharedDefinitions);
    }

    /** The shared tables, and those of this rule alone. */
    Tables tables(Tables shared) {
        Map.Entry<Tables, Tables> known = extended;
        if (known == null || known.getKey() != shared) {
            Tables tables = shared;
            for (Node table : yaml.entries("tables")) {
                tables = tables.with(table.name(), table);
            }
            known = Map.entry(shared, tables);
            extended = known;
        }
        return known.getValue();
    }

    CompiledRule program() {
        if (program == null) {
            program = new CompiledRule(this);
        }
        return program;
    }

    /** Adds a match for each of the sites that this rule reports. */
    public void match(List<? extends Site> sites, Environment environment, List<Match> into) {
        if (!sites.isEmpty()) {
            match(sites, environment, new Scope.Memo(), into);
        }
    }

    /** There must be a site. */
    void match(List<? extends Site> sites, Environment environment, Scope.Memo memo, List<Match> into) {
        try {
            program().match(sites, environment, memo, into);
        } catch (StackOverflowError e) {
            throw new InputException(
                    "a pattern of the rule " + id
                            + " overflows the stack on this text; write a repeated group such as (a|b)* as [ab]*",
                    e);
        }
    }
}
