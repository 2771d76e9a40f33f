package dev.linttopology.render.helm;

import dev.linttopology.render.data.BooleanData;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.ListData;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.template.Versions;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.InputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds a chart's subcharts, and applies their aliases, conditions, tags and imports. See
 * https://github.com/helm/helm/blob/v4.2.0/pkg/chart/v2/util/dependencies.go.
 */
final class Dependencies {
    static final int MAX_CHARTS = 1000;
    static final int MAX_DEPTH = 20;
    static final int MAX_VALUES = 1_000_000;
    private static final String WAY_OUT =
            "run helm dependency build, or list a folder that holds it under charts: in the configuration";

    private final Charts charts;
    private final ChartFinder finder;
    /** Every file that was looked at, also those of subcharts that are switched off. */
    final Set<Path> files = new LinkedHashSet<>();

    final List<UnknownData> problems = new ArrayList<>();
    private int count;
    private long values;
    private long globals;

    Dependencies(Charts charts, ChartFinder finder) {
        this.charts = charts;
        this.finder = finder;
    }

    /** With all its subcharts, whether they are switched on or not. */
    InstalledChart tree(Chart chart) {
        return tree(chart.name(), chart, null, 0);
    }

    private InstalledChart tree(String name, Chart chart, @Nullable Data listing, int depth) {
        if (++count + chart.dependencies.size() > MAX_CHARTS || depth > MAX_DEPTH) {
            throw new InputException(
                    "past the limit of " + MAX_CHARTS + " subcharts and " + MAX_DEPTH + " levels of them");
        }
        Stream.of(FileNames.CHART_METADATA, Chart.VALUES, Chart.REQUIREMENTS, ".helmignore")
                .map(chart.files::pathOf)
                .filter(charts.files().tree()::isFile)
                .forEach(files::add);
        // Each subchart gets its own copy of the defaults and of the globals.
        MapData defaults = chart.values();
        values += sizeOf(defaults);
        globals += sizeOf(defaults.get("global"));
        if (count > 1 && values + globals * count > MAX_VALUES) {
            throw new InputException("past the limit of " + MAX_VALUES + " values in a chart with its subcharts");
        }
        InstalledChart installed = new InstalledChart(name, chart, listing, defaults);
        List<Chart> held = new ArrayList<>();
        for (Chart.Subchart entry : chart.subcharts()) {
            if (entry.problem() != null) {
                problems.add(entry.problem());
            } else if (entry.chart() != null) {
                held.add(entry.chart());
            }
        }
        for (Chart subchart : held) {
            if (chart.dependencies.stream().noneMatch(dependency -> fits(subchart, dependency))) {
                installed.children.add(tree(subchart.name(), subchart, null, depth + 1));
            }
        }
        for (Data dependency : chart.dependencies) {
            String alias = StringUtils.defaultIfEmpty(dependency.text("alias"), dependency.text("name"));
            Chart found = held.stream()
                    .filter(subchart -> fits(subchart, dependency))
                    .findFirst()
                    .orElse(null);
            InstalledChart unfit = found == null ? installed.child(dependency.text("name")) : null;
            if (unfit != null && unfit.listing == null) {
                // Helm takes a subchart of another version too, though not under the alias.
                installed.children.remove(unfit);
                installed.children.add(tree(unfit.name, Objects.requireNonNull(unfit.chart), dependency, depth + 1));
                continue;
            }
            found = found != null ? found : elsewhere(chart, dependency);
            installed.children.add(
                    found != null
                            ? tree(alias, found, dependency, depth + 1)
                            : new InstalledChart(alias, null, dependency, ValueMerging.table(missing(dependency))));
        }
        return installed;
    }

    private static long sizeOf(@Nullable Data data) {
        long size = 1;
        if (data instanceof MapData map) {
            for (MapData.Entry entry : map.all()) {
                size += sizeOf(entry.value());
            }
        } else if (data instanceof ListData list) {
            for (Data item : list.values()) {
                size += sizeOf(item);
            }
        }
        return size;
    }

    static UnknownData missing(Data dependency) {
        return new UnknownData(
                Objects.requireNonNullElse(dependency.get("name"), dependency).origin(),
                "the chart " + dependency.text("name") + " is not in view",
                WAY_OUT);
    }

    private static boolean fits(Chart chart, Data dependency) {
        return chart.name().equals(dependency.text("name"))
                && Versions.satisfies(Chart.version(chart.metadata), Chart.version(dependency));
    }

    private @Nullable Chart elsewhere(Chart parent, Data dependency) {
        String repository = dependency.text("repository");
        try {
            if (repository.startsWith("file://") && parent.files instanceof ChartFolder) {
                Path path = parent.files
                        .pathOf(repository.substring("file://".length()))
                        .normalize();
                if (charts.files().tree().isFile(path.resolve(FileNames.CHART_METADATA))) {
                    return charts.at(path);
                }
            }
            Path path = finder.find(dependency.text("name"), Chart.version(dependency));
            Chart found = path == null ? null : charts.at(path);
            return parent.equals(found) ? null : found;
        } catch (InputException | InvalidPathException e) {
            return null;
        }
    }

    /** Removes the subcharts that the user's values switch off, and lets the others export theirs. */
    static void settle(InstalledChart root, MapData userValues) {
        if (hasSwitches(root, userValues.get("tags") != null || userValues.rest() != null)) {
            MapData values = ValueMerging.coalesce(root, userValues.copy(), false);
            switchOff(root, values, values);
        }
        importValues(root);
    }

    private static boolean hasSwitches(InstalledChart chart, boolean givenTags) {
        boolean hasTags = givenTags || chart.defaults.get("tags") != null;
        return chart.children.stream()
                .anyMatch(child -> hasTags
                        || (child.listing != null && child.listing.get("condition") != null)
                        || hasSwitches(child, false));
    }

    private static void switchOff(InstalledChart chart, Data values, Data top) {
        chart.children.removeIf(child -> {
            Data verdict = child.listing == null ? null : verdict(child.listing, values, top, chart.defaults);
            child.doubt = verdict instanceof UnknownData unknown ? unknown : chart.doubt;
            return verdict instanceof BooleanData on && !on.value();
        });
        chart.children.forEach(child -> switchOff(child, Objects.requireNonNull(values.get(child.name)), top));
    }

    /** A boolean, something unknown, or null if nothing speaks of this dependency. */
    private static @Nullable Data verdict(Data listing, Data values, Data top, Data defaults) {
        for (String condition : StringUtils.split(listing.text("condition").strip(), ',')) {
            Data value = follow(values, condition);
            if (value instanceof BooleanData || value instanceof UnknownData) {
                return value;
            }
        }
        Data verdict = null;
        for (Data tag : listing.items("tags")) {
            Data value = Optional.ofNullable(follow(top, "tags." + tag.text()))
                    .orElseGet(() -> defaults.at("tags", tag.text()));
            if (value instanceof BooleanData on && on.value()) {
                return value;
            }
            verdict =
                    value instanceof UnknownData || (value instanceof BooleanData && verdict == null) ? value : verdict;
        }
        return verdict;
    }

    private static @Nullable Data follow(Data values, String path) {
        Data data = values;
        for (String key : StringUtils.split(path, '.')) {
            if (!(data instanceof MapData map)) {
                return data instanceof UnknownData ? data : null;
            }
            data = map.get(key) != null ? map.get(key) : map.rest();
        }
        return data;
    }

    static void importValues(InstalledChart chart) {
        chart.children.forEach(Dependencies::importValues);
        if (chart.children.stream().allMatch(child -> child.listing == null)) {
            return;
        }
        MapData values = ValueMerging.coalesce(chart, new MapData(chart.defaults.origin()), true);
        MapData imported = new MapData(values.origin());
        for (InstalledChart child : chart.children) {
            for (Data entry : child.listing == null ? List.<Data>of() : child.listing.items("import-values")) {
                boolean isPair = entry instanceof MapData;
                Data table =
                        follow(values, child.name + "." + (isPair ? entry.text("child") : "exports." + entry.text()));
                List<String> path = Arrays.asList(StringUtils.split(entry.text("parent"), '.'));
                if (path.size() <= MAX_DEPTH
                        && (table instanceof MapData || (table instanceof UnknownData && !path.isEmpty()))) {
                    Data nested = table.copy();
                    for (int index = path.size() - 1; index >= 0; index--) {
                        nested = new MapData(entry.origin()).put(path.get(index), nested);
                    }
                    ValueMerging.fill(imported, (MapData) nested, true);
                }
            }
        }
        chart.defaults = ValueMerging.fill(values, imported, true);
    }
}
