package dev.linttopology.render.helm;

import dev.linttopology.render.BuiltDocument;
import dev.linttopology.render.ChartFacts;
import dev.linttopology.render.Origin;
import dev.linttopology.render.data.TooLargeException;
import dev.linttopology.rule.expr.Condition;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Lazy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The facts about one release. Those that hold for its chart whatever the values are shared by all its releases. */
final class ReleaseFacts implements ChartFacts {
    private final Lazy<List<ValuesKey>> keys;
    private final Supplier<ReleaseSetup> setups;
    private final Shared shared;
    private final Function<Map<Origin, Object>, Rendering> withValues;

    /** What is worked out once for each chart. */
    record Shared(Lazy<Optional<ProbeTrials.Results>> trials, Lazy<List<Condition>> conditions) {
        static Shared of(Supplier<ReleaseSetup> setups) {
            return new Shared(new Lazy<>(() -> withinLimits(() -> ProbeTrials.of(setups.get()))), new Lazy<>(() -> {
                ReleaseSetup setup = setups.get();
                return conditionsOf(setup, setup.root());
            }));
        }
    }

    ReleaseFacts(
            Supplier<ReleaseSetup> setups,
            List<Origin> valuesRead,
            Shared shared,
            Function<Map<Origin, Object>, Rendering> withValues) {
        this.setups = setups;
        this.withValues = withValues;
        this.keys = new Lazy<>(() ->
                withinLimits(() -> ValuesKeys.of(setups.get(), valuesRead)).orElse(List.of()));
        this.shared = shared;
    }

    /** A subchart that the release switches off may be past a limit, which takes nothing from the release itself. */
    private static <T> Optional<T> withinLimits(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (InputException | TooLargeException e) {
            return Optional.empty();
        }
    }

    private static List<Condition> conditionsOf(ReleaseSetup setup, InstalledChart installed) {
        List<Condition> all = new ArrayList<>();
        if (installed.chart != null && setup.owns(installed.chart)) {
            all.addAll(TemplateConditions.of(installed));
            installed.children.forEach(child -> all.addAll(conditionsOf(setup, child)));
        }
        return all;
    }

    @Override
    public List<ValuesKey> keys() {
        return keys.get();
    }

    @Override
    public boolean hasStandIn() {
        ReleaseSetup setup = setups.get();
        return setup.root().children.stream().anyMatch(child -> isStandIn(child, setup));
    }

    private static boolean isStandIn(InstalledChart child, ReleaseSetup setup) {
        return child.chart != null
                && child.chart.files instanceof ChartFolder
                && !child.chart.isLibrary()
                && !setup.owns(child.chart)
                && child.listing != null
                && !child.listing.text("repository").startsWith("file:");
    }

    @Override
    public boolean fetchesSubchart(String key) {
        ReleaseSetup setup = setups.get();
        return withinLimits(setup::withAllSubcharts)
                .map(all -> all.root().child(key))
                .filter(child -> child.chart == null || isStandIn(child, setup))
                .isPresent();
    }

    @Override
    public List<Landing> landings() {
        return shared.trials.get().map(ProbeTrials.Results::landings).orElse(List.of());
    }

    @Override
    public List<BuiltDocument> documentsWith(Map<Origin, Object> values) {
        return withinLimits(() -> withValues.apply(values).documents()).orElse(List.of());
    }

    @Override
    public List<Condition> conditions() {
        return shared.conditions.get();
    }

    @Override
    public @Nullable Set<String> fieldsTakenBy(BuiltDocument document) {
        return shared.trials
                .get()
                .map(trials -> trials.fieldsTaken().get(StringUtils.substringBeforeLast(document.id(), "#")))
                .orElse(null);
    }
}
