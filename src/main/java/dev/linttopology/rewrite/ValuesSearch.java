package dev.linttopology.rewrite;

import static java.util.Objects.requireNonNull;

import dev.linttopology.render.Build;
import dev.linttopology.render.ChartFacts;
import dev.linttopology.render.Origin;
import dev.linttopology.run.LintRun;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.ManifestParser;
import dev.linttopology.site.Pod;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds the values through which a requirement reaches the pods of one release. Each way of writing it is tried in all the
 * options that could take it, and the origins in the new output tell which option reached which pod.
 */
final class ValuesSearch {
    private final Require require;
    private final Build build;
    private final ChartFacts chart;
    private final ManifestParser parser;
    private final List<Pod> pods;
    private final List<Pod> waiting = new ArrayList<>();

    ValuesSearch(Require require, Build build, LintRun run) {
        this.require = require;
        this.build = build;
        parser = run.project().parser();
        chart = requireNonNull(build.chartFacts());
        pods = Require.workloadsOf(outputWith(Map.of()));
        waiting.addAll(require.lackingIn(pods, run));
    }

    /** The value to give each option, by its path. */
    Map<String, Object> options() {
        Map<String, Object> kept = new LinkedHashMap<>();
        for (ValuesRecipe recipe : ValuesRecipe.values()) {
            Map<String, Object> tried = new LinkedHashMap<>();
            Object general = recipe.valueFor(null, require.requirements());
            if (general != null && !waiting.isEmpty()) {
                recipe.optionsIn(chart).forEach(option -> tried.put(option, general));
            }
            tried.keySet().removeAll(kept.keySet());
            if (!tried.isEmpty()) {
                kept.putAll(keepWorking(recipe, tried));
            }
        }
        return kept;
    }

    /** The options that give all the pods which they reach the requirement. Those pods then no longer wait. */
    private Map<String, Object> keepWorking(ValuesRecipe recipe, Map<String, Object> tried) {
        PodChanges general = new PodChanges(require, outputWith(tried));
        Map<String, List<Pod>> reached = new LinkedHashMap<>();
        for (Pod pod : pods) {
            Stream.ofNullable(general.twinOf(pod))
                    .flatMap(twin -> twin.labels().stream())
                    .map(label -> label.origin().source().name())
                    .filter(tried::containsKey)
                    .findFirst()
                    .ifPresent(option -> reached.computeIfAbsent(option, same -> new ArrayList<>())
                            .add(pod));
        }
        reached.values().removeIf(served -> Collections.disjoint(served, waiting));
        Map<String, Object> values = new LinkedHashMap<>();
        reached.forEach((option, served) -> {
            Object value = recipe.valueFor(served.get(0), require.requirements());
            values.putAll(value == null ? Map.of() : Map.of(option, value));
        });
        boolean differs = reached.values().stream().anyMatch(served -> recipe.dependsOn(served.get(0)));
        PodChanges exact = differs && !values.isEmpty() ? new PodChanges(require, outputWith(values)) : general;
        values.keySet()
                .removeIf(
                        option -> !requireNonNull(reached.get(option)).stream().allMatch(exact::gains));
        values.keySet().forEach(option -> waiting.removeAll(requireNonNull(reached.get(option))));
        return values;
    }

    /** Each option's value comes from a source that is named after the option. */
    private List<Manifest> outputWith(Map<String, Object> options) {
        Map<Origin, Object> layers = new LinkedHashMap<>();
        options.forEach((option, value) ->
                layers.put(new Origin(Source.of(option, ""), new Span(0, 0)), ValuesBlock.nested(option, value)));
        return chart.documentsWith(layers).stream()
                .map(document -> parser.parse(build, document))
                .toList();
    }
}
