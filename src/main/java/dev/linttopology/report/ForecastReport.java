package dev.linttopology.report;

import static java.util.Objects.requireNonNullElse;

import dev.linttopology.cluster.Cluster;
import dev.linttopology.cluster.Prospect;
import dev.linttopology.forecast.Forecast;
import dev.linttopology.rule.Severity;
import dev.linttopology.run.Finding;
import dev.linttopology.scheduler.NodeFit;
import dev.linttopology.scheduler.Outcome;
import dev.linttopology.scheduler.Reason;
import dev.linttopology.scheduler.Replicas;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** What {@code where} prints for people: the problems first, and then the rest, folded. */
public final class ForecastReport {
    private static final int MAX_CAUSES = 5;
    private static final int MAX_GROUPS = 8;
    private static final int MAX_REASONS = 5;

    private final Forecast forecast;
    private final boolean all;
    private final PrintWriter out;

    /** One paragraph, about the workloads that fare alike. */
    private record Story(String verdict, List<String> details, boolean fails) {}

    /** With {@code all}, every workload is named, and no group is left out. */
    public ForecastReport(Forecast forecast, boolean all, PrintWriter out) {
        this.forecast = forecast;
        this.all = all;
        this.out = out;
    }

    public void text(Style style) {
        problems().forEach((story, entries) -> {
            String verdict =
                    story.fails ? style.as(Severity.ERROR, Style.safe(story.verdict)) : Style.safe(story.verdict);
            String who = entries.size() == 1 ? located(entries.get(0)) : Style.count(entries.size(), "workload");
            out.print(style.bold(Style.safe(who)) + ": " + verdict + "\n");
            if (entries.size() > 1) {
                entries.forEach(entry -> out.print("    " + Style.safe(located(entry)) + "\n"));
            }
            story.details.forEach(line -> out.print("  " + Style.safe(line) + "\n"));
            out.print("\n");
        });
        List<Map.Entry<String, List<Forecast.Entry>>> groups = healthy();
        for (Map.Entry<String, List<Forecast.Entry>> group : shown(groups)) {
            out.print(Style.safe(group.getValue().size() + " " + group.getKey()) + "\n    "
                    + Style.safe(names(group.getValue())) + "\n");
        }
        out.print(leftOut(groups).isEmpty() ? "" : leftOut(groups) + "\n");
        out.print(groups.isEmpty() || forecast.undecided().isEmpty() ? "" : "\n");
        undecided();
        out.print((groups.isEmpty() && forecast.undecided().isEmpty() ? "" : "\n") + style.bold(summary()) + "\n");
    }

    /** A long list is folded by cause and cut, so that it does not bury the answer. */
    private void undecided() {
        List<Finding.Note> notes = forecast.undecided();
        if (all || notes.size() <= MAX_CAUSES) {
            Summary.undecided(notes, out);
            return;
        }
        Map<String, List<Finding.Note>> byCause = notes.stream()
                .collect(Collectors.groupingBy(
                        note -> note.text().replaceFirst("^.*?: ", ""), LinkedHashMap::new, Collectors.toList()));
        List<List<Finding.Note>> commonest = byCause.values().stream()
                .sorted(Comparator.comparingInt(alike -> -alike.size()))
                .limit(MAX_CAUSES)
                .toList();
        for (List<Finding.Note> alike : commonest) {
            Summary.undecided(alike.subList(0, 1), out);
            out.print(alike.size() == 1 ? "" : "    and " + (alike.size() - 1) + " more with this cause\n");
        }
        int rest = notes.size() - commonest.stream().mapToInt(List::size).sum();
        out.print(rest == 0 ? "" : rest + " more not decided for other causes; --all lists them.\n");
    }

    public void markdown() {
        out.print("### " + Markdown.text(summary()) + "\n");
        Map<Story, List<Forecast.Entry>> problems = problems();
        out.print(problems.isEmpty() ? "" : "\n| Workload | Outcome | Why |\n|---|---|---|\n");
        problems.forEach((story, entries) -> out.print("| "
                + Markdown.lines(entries.stream().map(ForecastReport::located)) + " | " + Markdown.text(story.verdict)
                + " | " + Markdown.lines(story.details.stream().map(line -> line.replaceFirst("^- ", ""))) + " |\n"));
        out.print(forecast.undecided().isEmpty() ? "" : "\n| Not decided | Why |\n|---|---|\n");
        forecast.undecided()
                .forEach(note -> out.print("| " + Markdown.text(note.location().describe()) + " | "
                        + Markdown.text(note.text()) + " |\n"));
        List<Map.Entry<String, List<Forecast.Entry>>> groups = healthy();
        out.print(groups.isEmpty() ? "" : "\n| Count | Placement | Which |\n|--:|---|---|\n");
        shown(groups)
                .forEach(group -> out.print("| " + group.getValue().size() + " | " + Markdown.text(group.getKey())
                        + " | " + Markdown.text(names(group.getValue())) + " |\n"));
        out.print(leftOut(groups).isEmpty() ? "" : "\n" + Markdown.text(leftOut(groups)) + "\n");
    }

    private <T> List<T> shown(List<T> groups) {
        return all || groups.size() <= MAX_GROUPS + 1 ? groups : groups.subList(0, MAX_GROUPS);
    }

    private String leftOut(List<Map.Entry<String, List<Forecast.Entry>>> groups) {
        List<Map.Entry<String, List<Forecast.Entry>>> rest =
                groups.subList(shown(groups).size(), groups.size());
        return rest.isEmpty()
                ? ""
                : rest.stream().mapToInt(group -> group.getValue().size()).sum() + " more are placed in " + rest.size()
                        + " other ways; --all lists them";
    }

    private String names(List<Forecast.Entry> entries) {
        List<String> names = entries.stream().map(Forecast.Entry::name).toList();
        return all ? String.join(", ", names) : Cluster.listed(names);
    }

    private static String located(Forecast.Entry entry) {
        return entry.name() + " (" + entry.place() + ")";
    }

    private String summary() {
        Map<Forecast.Status, Long> counts = forecast.entries().stream()
                .collect(Collectors.groupingBy(Forecast.Entry::status, Collectors.counting()));
        StringJoiner parts = new StringJoiner(", ");
        for (Forecast.Status status : Forecast.Status.values()) {
            boolean always =
                    status == Forecast.Status.STRANDED || (status == Forecast.Status.MOVED && forecast.migrated());
            if (status != Forecast.Status.FINE && (always || counts.containsKey(status))) {
                parts.add(counts.getOrDefault(status, 0L) + " " + status.words());
            }
        }
        int nodes = forecast.entries().stream()
                .mapToInt(entry -> entry.state().machines().size())
                .max()
                .orElse(forecast.nodes());
        boolean several = forecast.entries().stream()
                        .map(Forecast.Entry::cluster)
                        .distinct()
                        .count()
                > 1;
        return forecast.entries().size() + " placed on " + (several ? "several clusters" : Style.count(nodes, "node"))
                + (forecast.migrated() ? " after the migration: " : ": ") + parts
                + (forecast.undecided().isEmpty()
                        ? ""
                        : "; " + forecast.undecided().size() + " not decided") + ".";
    }

    private Map<Story, List<Forecast.Entry>> problems() {
        Map<Story, List<Forecast.Entry>> stories = new LinkedHashMap<>();
        forecast.entries().stream()
                .filter(entry -> entry.status().isProblem())
                .sorted(Comparator.comparing(Forecast.Entry::status))
                .forEach(entry -> stories.computeIfAbsent(story(entry), same -> new ArrayList<>())
                        .add(entry));
        return stories;
    }

    private Story story(Forecast.Entry entry) {
        Prospect prospect = entry.prospect();
        Replicas replicas = prospect.replicas();
        Replicas today = entry.today().replicas();
        String counted = replicas.describe() + (replicas.wanted() == 1 ? " replica gets" : " replicas get") + " a node"
                + (today.equals(replicas) ? "" : " (" + today.describe() + " today)");
        Outcome.Pending pending = prospect.outcome().pending();
        NodeFit fit = prospect.fit();
        String fits = "fits " + fit.count()
                + (forecast.migrated() ? " (" + entry.today().fit().fits().cardinality() + " today)" : "");
        String verdict = switch (entry.status()) {
            case STRANDED -> "stranded, " + fits;
            case SHORT, UNSURE ->
                counted
                        + (pending != null && prospect.subject().distinctReplicas() > 1
                                ? "; replica " + pending.ordinal() + " has none"
                                : "");
            case STUCK -> "its next rollout never ends, since the new pod has no node";
            default -> fits;
        };
        List<String> details = new ArrayList<>();
        NodeFit refusal = entry.status() == Forecast.Status.MOVED ? fit : requireNonNullElse(prospect.refusal(), fit);
        Map<Reason, BitSet> rejected = refusal.rejected();
        rejected.entrySet().stream()
                .limit(all ? Long.MAX_VALUE : MAX_REASONS)
                .forEach(each -> details.add(
                        "- " + each.getKey().phrase().of(each.getValue().cardinality()) + ": "
                                + entry.cluster().describe(each.getValue(), entry.state())));
        if (!all && rejected.size() > MAX_REASONS) {
            details.add("- and " + Style.count(rejected.size() - MAX_REASONS, "other reason"));
        }
        if (entry.savedBy() != null) {
            details.add((entry.savedBy().equals("safe") ? "--fix" : "--fix --unsafe-fixes") + " would save it");
        } else if (entry.status() == Forecast.Status.MOVED) {
            details.add("no fix keeps it where it is");
        } else {
            details.add("help: " + prospect.advice());
        }
        return new Story(verdict, details, entry.status().fails());
    }

    /** The workloads without a problem, by the nodes that they can have, the largest group first. */
    private List<Map.Entry<String, List<Forecast.Entry>>> healthy() {
        Map<List<Object>, List<Forecast.Entry>> alike = new LinkedHashMap<>();
        for (Forecast.Entry entry : forecast.migrated() && !all ? List.<Forecast.Entry>of() : forecast.entries()) {
            if (!entry.status().isProblem()) {
                List<Object> key = entry.status() == Forecast.Status.IDLE
                        ? List.of()
                        : List.of(
                                entry.cluster(),
                                entry.fits(),
                                entry.prospect().doubts().isEmpty(),
                                entry.prospect().outcome().grows());
                alike.computeIfAbsent(key, same -> new ArrayList<>()).add(entry);
            }
        }
        return alike.values().stream()
                .sorted(Comparator.comparingInt(entries -> -entries.size()))
                .map(entries -> Map.entry(placement(entries.get(0), entries.size()), entries))
                .toList();
    }

    private static String placement(Forecast.Entry entry, int count) {
        if (entry.status() == Forecast.Status.IDLE) {
            return (count == 1 ? "is" : "are") + " idle, and " + (count == 1 ? "needs" : "need") + " no node now";
        }
        BitSet fits = entry.fits();
        int nodes = entry.state().machines().size();
        String verb = !entry.prospect().doubts().isEmpty() ? "may fit " : count == 1 ? "fits " : "fit ";
        return verb + fits.get(0, nodes).cardinality() + " of " + Style.count(nodes, "node")
                + (entry.prospect().outcome().grows() ? " and " + (count == 1 ? "needs" : "need") + " more: " : ": ")
                + entry.cluster().describe(fits, entry.state());
    }
}
