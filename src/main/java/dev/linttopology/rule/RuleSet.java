package dev.linttopology.rule;

import dev.linttopology.cluster.Environment;
import dev.linttopology.facts.Mentions;
import dev.linttopology.facts.Shapes;
import dev.linttopology.rule.expr.Scope;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.Site;
import dev.linttopology.source.Span;
import dev.linttopology.vocabulary.Needs;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** The rules that are on, indexed by the type of site that they match. */
public final class RuleSet {
    private final Map<String, List<Rule>> bySite = new LinkedHashMap<>();
    private final Set<String> ids = new HashSet<>();
    private final Mentions mentions;
    private final boolean followsLinks;

    public RuleSet(List<Rule> rules, Shapes shapes) {
        Mentions needed = shapes.placement();
        Set<Needs> needs = EnumSet.noneOf(Needs.class);
        for (Rule rule : rules) {
            ids.add(rule.id());
            needs.add(RuleNeeds.ofPods(rule));
            needed = RuleNeeds.widen(needed, rule);
            for (String site : rule.sites()) {
                bySite.computeIfAbsent(site, same -> new ArrayList<>()).add(rule);
            }
        }
        mentions = needs.contains(Needs.WORKLOADS) ? needed.with(shapes.workloads()) : needed;
        followsLinks = needs.contains(Needs.LINKS);
    }

    /** A document without any of these cannot match, unless another object narrows it. */
    public Mentions mentions() {
        return mentions;
    }

    /** Whether some rule asks about the objects that narrow a workload. */
    public boolean followsLinks() {
        return followsLinks;
    }

    public boolean has(String id) {
        return ids.contains(id);
    }

    /** Whether some rule matches sites of this type. */
    public boolean matches(String type) {
        return bySite.containsKey(type);
    }

    public List<Match> match(Manifest manifest, Environment environment) {
        List<Match> matches = new ArrayList<>();
        for (String type : bySite.keySet()) {
            match(type, manifest.sites(type), environment, matches);
        }
        // In a dump, a controller answers for the copies that it made, and nothing need change in what has ended.
        matches.removeIf(
                match -> !environment.owners().activity(match.site().object()).answers());
        return matches.size() < 2 ? matches : mostSpecific(matches);
    }

    public void match(String type, List<? extends Site> sites, Environment environment, List<Match> into) {
        if (sites.isEmpty()) {
            return;
        }
        Scope.Memo memo = new Scope.Memo();
        for (Rule rule : bySite.getOrDefault(type, List.of())) {
            rule.match(sites, environment, memo, into);
        }
    }

    /** One mistake gives one finding: a match goes if one of a rule that it yields to points into its site. */
    private static List<Match> mostSpecific(List<Match> matches) {
        Map<Rule, NavigableSet<Integer>> pointedAt = new HashMap<>();
        for (Match match : matches) {
            NavigableSet<Integer> offsets = pointedAt.computeIfAbsent(match.rule(), rule -> new TreeSet<>());
            offsets.add(match.span().start());
            for (Match.Related related : match.related()) {
                if (related.manifest() == match.site().manifest()) {
                    offsets.add(related.span().start());
                }
            }
        }
        return matches.stream().filter(match -> !yields(match, pointedAt)).toList();
    }

    private static boolean yields(Match match, Map<Rule, NavigableSet<Integer>> pointedAt) {
        Span extent = match.site().extent();
        for (Map.Entry<Rule, NavigableSet<Integer>> other : pointedAt.entrySet()) {
            Integer next = other.getValue().ceiling(extent.start());
            if (next != null && next < extent.end() && match.rule().yieldsTo(other.getKey())) {
                return true;
            }
        }
        return false;
    }
}
