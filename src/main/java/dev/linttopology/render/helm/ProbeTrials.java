package dev.linttopology.render.helm;

import dev.linttopology.render.ChartFacts;
import dev.linttopology.render.Gap;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.ListData;
import dev.linttopology.render.data.MapData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Tries the placement options of a chart. All are set at once, which is one evaluation; only where that goes wrong is each
 * tried alone, so that a fault is never that of a combination or of the defaults.
 */
final class ProbeTrials {
    private static final int MAX_OPTIONS = 1000;
    /** What one more evaluation counts for, however short it is, as a part of the limit on steps. */
    private static final double LEAST_EFFORT = 0.005;

    private static final List<String> WORKLOAD_WORDS = List.of("containers:", "template:", "kind: {{");

    private final List<ChartFacts.Landing> landings = new ArrayList<>();
    private final Map<String, Set<String>> fieldsTaken = new HashMap<>();

    private final ReleaseSetup setup;
    private final MapData defaults;
    private final Map<List<String>, Probe> probes = new LinkedHashMap<>();
    /** All evaluations of single options together keep to the limit of one build. */
    private double effort;

    /** The fields that are taken are listed by template. */
    record Results(List<ChartFacts.Landing> landings, Map<String, Set<String>> fieldsTaken) {}

    static Results of(ReleaseSetup setup) {
        ProbeTrials trials = new ProbeTrials(setup);
        return new Results(trials.landings, trials.fieldsTaken);
    }

    private ProbeTrials(ReleaseSetup given) {
        setup = given.withAllSubcharts();
        defaults = setup.values(List.of());
        findOffered(defaults, new ArrayList<>());
        findNamed(setup.root(), List.of());
        if (!probes.isEmpty()) {
            screen(probes.values().stream().filter(probe -> !probe.isPreset()).toList(), false);
        }
        List<Probe> presets = probes.values().stream().filter(Probe::isPreset).toList();
        if (!presets.isEmpty()) {
            screen(presets, true);
        }
    }

    private void findOffered(MapData map, List<String> path) {
        for (MapData.Entry entry : map.all()) {
            path.add(entry.name());
            if (Probe.isOption(entry.name())) {
                add(List.copyOf(path), entry.value());
            } else if (entry.value() instanceof MapData inner && !PlacementKeys.occurIn(entry.name())) {
                findOffered(inner, path);
            }
            path.remove(path.size() - 1);
        }
    }

    /** Many charts read options that their defaults show only in a comment. */
    private void findNamed(InstalledChart chart, List<String> prefix) {
        if (chart.chart == null || !setup.owns(chart.chart)) {
            return;
        }
        for (Chart.TemplateFile file : chart.templates()) {
            for (String dotted : file.mentionsPlacement()
                    ? TemplateOutline.valuesIn(file.script().main().text())
                    : Set.<String>of()) {
                if (PlacementKeys.NAMES.contains(dotted.substring(dotted.lastIndexOf('.') + 1))) {
                    List<String> path = Stream.concat(prefix.stream(), Stream.of(StringUtils.split(dotted, '.')))
                            .toList();
                    List<String> above = path.subList(0, path.size() - 1);
                    if (above.stream().noneMatch(PlacementKeys::occurIn)
                            && defaults.at(above.toArray(String[]::new)) instanceof MapData holder
                            && holder.rest() == null) {
                        add(path, holder.get(path.get(above.size())));
                    }
                }
            }
        }
        chart.children.forEach(child -> findNamed(
                child, Stream.concat(prefix.stream(), Stream.of(child.name)).toList()));
    }

    private void add(List<String> path, @Nullable Data byDefault) {
        if (probes.size() < MAX_OPTIONS) {
            probes.computeIfAbsent(path, same -> Probe.of(path, byDefault, probes.size()));
        }
    }

    private void screen(List<Probe> together, boolean presets) {
        ProbeTrial trial = new ProbeTrial(setup, defaults, together);
        for (Engine.Unit unit : trial.engine.units) {
            if (!unit.file().isPrinted() || !setup.owns(unit.owner().chart) || !mayPlace(unit.file(), presets)) {
                continue;
            }
            ProbeTrial.Outcome outcome = trial.run(unit);
            if (!presets) {
                fieldsTaken.put(unit.name(), Set.copyOf(trial.fieldsAsked));
            }
            if (!outcome.isRemarkable()) {
                landings.addAll(outcome.landings());
            } else if (effort < 1 && alone(unit.name(), List.of()).refusal() == null) {
                List.copyOf(trial.probesRead).forEach(probe -> retry(unit.name(), probe));
            }
        }
    }

    private boolean mayPlace(Chart.TemplateFile file, boolean presets) {
        String text = file.script().main().text();
        if (presets) {
            return file.mentionsPlacement() && (text.contains("ffinityPreset") || text.contains("ntiAffinity"));
        }
        return file.mentionsPlacement()
                || !text.contains("kind: ")
                || WORKLOAD_WORDS.stream().anyMatch(text::contains);
    }

    private void retry(String template, Probe probe) {
        if (effort >= 1) {
            return;
        }
        ProbeTrial.Outcome outcome = alone(template, List.of(probe));
        Gap refusal = outcome.refusal();
        // A chart that prints a value without a key of its own expects a map that holds the key.
        boolean expectsAMap = refusal != null
                && refusal.kind() != Gap.Kind.REFUSED_PLACEMENT
                && (probe.isPreset() || probe.value() instanceof ListData);
        if (!outcome.hasOwnFormat() && !expectsAMap) {
            landings.addAll(
                    refusal == null
                            ? outcome.landings()
                            : List.of(new ChartFacts.Landing(
                                    probe.option(),
                                    probe.field(),
                                    refusal.where(),
                                    refusal.cause(),
                                    "",
                                    "",
                                    false,
                                    null)));
        }
    }

    private ProbeTrial.Outcome alone(String template, List<Probe> some) {
        ProbeTrial trial = new ProbeTrial(setup, defaults, some);
        ProbeTrial.Outcome outcome = trial.run(trial.engine.units.stream()
                .filter(unit -> unit.name().equals(template))
                .findFirst()
                .orElseThrow());
        effort += LEAST_EFFORT + trial.engine.effort();
        return outcome;
    }
}
