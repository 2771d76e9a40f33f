package dev.linttopology.project;

import dev.linttopology.facts.Items;
import dev.linttopology.placement.Verdict;
import dev.linttopology.render.Build;
import dev.linttopology.render.ChartFacts;
import dev.linttopology.render.Origin;
import dev.linttopology.render.Traced;
import dev.linttopology.render.helm.PlacementKeys;
import dev.linttopology.site.Pod;
import dev.linttopology.site.Site;
import dev.linttopology.site.Unknown;
import dev.linttopology.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The sites of a release: the keys of its values, what becomes of its chart's options, and which workloads get them. */
final class ChartSites {
    private static final List<String> LISTS = List.of("tolerations", "topologySpreadConstraints");

    private final Build build;
    private final ChartFacts facts;
    private final Project project;

    ChartSites(Build build, ChartFacts facts, Project project) {
        this.build = build;
        this.facts = facts;
        this.project = project;
    }

    void prepare(Predicate<String> wanted, Predicate<Path> checked) {
        if (wanted.test("values-key")) {
            facts.keys();
        }
        if (wanted.test("chart-option") && isChecked(checked)) {
            facts.landings();
        }
        if (wanted.test("template-condition") && isChecked(checked)) {
            facts.conditions();
        }
    }

    private boolean isChecked(Predicate<Path> checked) {
        Path root = build.root();
        return root != null
                && build.files().stream()
                        .anyMatch(
                                file -> file.startsWith(root) && !build.values().contains(file) && checked.test(file));
    }

    void addTo(Map<String, List<Site>> sites, Predicate<String> wanted, Predicate<Path> checked) {
        if (wanted.test("values-key")) {
            sites.put("values-key", facts.keys().stream().map(this::siteOf).toList());
        }
        boolean isChecked = isChecked(checked);
        if (isChecked && wanted.test("chart-option")) {
            sites.put(
                    "chart-option",
                    facts.landings().stream()
                            .filter(landing -> !isPlain(landing))
                            .map(this::siteOf)
                            .toList());
        }
        if (isChecked && wanted.test("template-condition")) {
            sites.put(
                    "template-condition",
                    facts.conditions().stream().map(this::siteOf).toList());
        }
        if (wanted.test("chart-workload")) {
            sites.put("chart-workload", workloads(isChecked));
        }
    }

    private Site siteOf(ChartFacts.ValuesKey key) {
        Map<String, Object> known = new HashMap<>(Map.of(
                "name",
                key.name(),
                "field",
                key.field(),
                "path",
                key.path(),
                "type",
                key.type(),
                "empty",
                key.isEmpty(),
                "default",
                key.isDefault(),
                "read",
                Unknown.or(isRead(key)),
                "dropped",
                Items.of(key.dropped()),
                "selected",
                Items.of(key.selected())));
        known.put("read-from", reads(key.elsewhere()));
        known.put("neighbours", reads(key.neighbours()));
        if (key.below() != null) {
            known.put("below", OriginSites.at("values-read", key.below(), project, Map.of("path", key.path())));
        }
        // Only a key that a rule could mend is worth parsing its file for.
        boolean mayBeMended = !key.name().equals(key.field())
                || (key.isEmpty() && key.type().equals("map") && LISTS.contains(key.field()));
        return mayBeMended
                ? OriginSites.onKey("values-key", key.key(), project, known)
                : OriginSites.at("values-key", key.key(), project, known);
    }

    private Items reads(List<ChartFacts.Read> reads) {
        return Items.of(reads.stream()
                .map(read -> OriginSites.at("values-read", read.action(), project, Map.of("path", read.path())))
                .toList());
    }

    /** One file of values may serve several charts, each of which reads its own part. */
    private Verdict isRead(ChartFacts.ValuesKey key) {
        Verdict read = key.read();
        for (Build other :
                read == Verdict.NO ? project.buildsReading(key.key().source().input()) : List.<Build>of()) {
            ChartFacts its = other.chartFacts();
            if (its == null) {
                return Verdict.UNKNOWN;
            }
            for (ChartFacts.ValuesKey twin : its.keys()) {
                // A default that other values replace is never called unread, which says nothing about those values.
                if (twin.read() != Verdict.NO
                        && twin.path().equals(key.path())
                        && (key.isDefault() || !twin.isDefault())) {
                    return twin.read();
                }
            }
        }
        return read;
    }

    /** Where an option belongs in its object; empty where the kind does not tell. */
    private String homeOf(ChartFacts.Landing landing) {
        String podSpec = project.tables().get("built-in-kinds").text(landing.kind(), "pod");
        return podSpec.isEmpty() ? "" : podSpec + "." + landing.field();
    }

    private boolean isPlain(ChartFacts.Landing landing) {
        return landing.problem().isEmpty()
                && !landing.besideItsKey()
                && landing.twin() == null
                && (homeOf(landing).isEmpty() || homeOf(landing).equals(landing.path()));
    }

    private Site siteOf(ChartFacts.Landing landing) {
        Origin twin = landing.twin();
        boolean isSet = project.buildsReading(landing.at().source().input()).stream()
                .anyMatch(other -> sets(other, landing.option()));
        Map<String, Object> known = new HashMap<>(Map.of(
                "option",
                landing.option(),
                "field",
                landing.field(),
                "problem",
                landing.problem(),
                "kind",
                landing.kind(),
                "path",
                landing.path(),
                "home",
                homeOf(landing),
                "beside-its-key",
                landing.besideItsKey(),
                "set",
                isSet));
        // A duplicate is reported at its later key, as it is in any file.
        boolean isHidden = twin != null
                && twin.source().equals(landing.at().source())
                && twin.span().start() > landing.at().span().start();
        known.put("hidden", isHidden);
        if (twin != null) {
            known.put(
                    "twin",
                    OriginSites.at(
                            "values-read", isHidden ? landing.at() : twin, project, Map.of("path", landing.option())));
        }
        return OriginSites.at("chart-option", twin != null && isHidden ? twin : landing.at(), project, known);
    }

    private static boolean sets(Build build, String option) {
        ChartFacts its = build.chartFacts();
        return its != null
                && its.keys().stream()
                        .anyMatch(key -> key.path().equals(option)
                                && !key.isEmpty()
                                && build.valuesRead().contains(key.key()));
    }

    private Site siteOf(ChartFacts.Condition condition) {
        return OriginSites.at(
                "template-condition",
                condition.action(),
                project,
                Map.of(
                        "tests",
                        condition.tests(),
                        "prints",
                        Items.of(condition.prints()),
                        "keys",
                        Items.of(condition.keys())));
    }

    /** What a template takes is found out by trying its chart, so that is asked only where it may tell something. */
    private List<Site> workloads(boolean isChecked) {
        List<Pod> pods = project.manifests(build).stream()
                .flatMap(manifest -> manifest.pods().stream())
                .filter(pod -> pod.object().isBuiltIn() && pod.isWorkload() && pod.isComplete())
                .toList();
        List<List<Site>> given = pods.stream().map(this::givenTo).toList();
        if (pods.size() < 2 || (!isChecked && given.stream().allMatch(List::isEmpty))) {
            return List.of();
        }
        List<Site> sites = new ArrayList<>();
        for (int index = 0; index < pods.size(); index++) {
            Pod pod = pods.get(index);
            Node object = pod.object().node();
            Node kind = object.get("kind");
            Set<String> takes = facts.fieldsTakenBy(
                    Objects.requireNonNull(pod.manifest().provenance()).document());
            sites.add(OriginSites.at(
                    "chart-workload",
                    pod.manifest().originOf((kind == null ? object : kind).span()),
                    project,
                    Map.of(
                            "kind",
                            pod.object().kind(),
                            "name",
                            pod.object().name(),
                            "hook",
                            object.text("metadata", "annotations", "helm.sh/hook"),
                            "has",
                            Items.of(pod.fields().stream()
                                    .filter(field -> !field.children().isEmpty())
                                    .map(Node::name)
                                    .toList()),
                            "takes",
                            takes == null
                                    ? Unknown.VALUE
                                    : Items.of(PlacementKeys.NAMES.stream()
                                            .filter(takes::contains)
                                            .toList()),
                            "given",
                            Items.of(given.get(index)),
                            "workloads",
                            Items.of(sites))));
        }
        return sites;
    }

    /** The keys of the user's values from which a pod has placement. */
    private List<Site> givenTo(Pod pod) {
        List<Site> given = new ArrayList<>();
        for (ChartFacts.ValuesKey key : pod.fields().isEmpty() ? List.<ChartFacts.ValuesKey>of() : facts.keys()) {
            Node field = key.isDefault() || key.isEmpty() ? null : pod.node().get(key.field());
            Traced text = Objects.requireNonNull(pod.manifest().provenance())
                    .document()
                    .text();
            if (field != null
                    && text.originsIn(field.span()).stream()
                            .anyMatch(part -> part.source().equals(key.value().source())
                                    && key.value().span().contains(part.span()))) {
                given.add(OriginSites.at("values-read", key.key(), project, Map.of("path", key.path())));
            }
        }
        return given;
    }
}
