package dev.linttopology.render.helm;

import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.source.Lazy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chart as one release has it: under its alias, with the subcharts that are switched on and the values it imports. */
final class InstalledChart {
    final String name;
    /** Null for a dependency that is out of view. */
    final @Nullable Chart chart;
    /** Its entry among its parent's dependencies, if it has one. */
    final @Nullable Data listing;

    final List<InstalledChart> children = new ArrayList<>();
    /** The chart's own values, before any imports. It is shared, and must not be changed. */
    final MapData written;

    /** It is shared, and is replaced rather than changed. */
    MapData defaults;
    /** Why it may be switched off; null if it is not. */
    @Nullable
    UnknownData doubt;

    private final Lazy<List<Chart.TemplateFile>> templates;

    InstalledChart(String name, @Nullable Chart chart, @Nullable Data listing, MapData defaults) {
        this.name = name;
        this.chart = chart;
        this.listing = listing;
        this.defaults = defaults;
        written = defaults;
        templates = new Lazy<>(() -> chart == null ? List.of() : chart.templates());
    }

    /** None for a dependency that is out of view. */
    List<Chart.TemplateFile> templates() {
        return templates.get();
    }

    @Nullable
    InstalledChart child(String childName) {
        for (InstalledChart child : children) {
            if (child.name.equals(childName)) {
                return child;
            }
        }
        return null;
    }
}
