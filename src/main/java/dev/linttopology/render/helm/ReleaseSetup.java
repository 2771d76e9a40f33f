package dev.linttopology.render.helm;

import dev.linttopology.render.data.MapData;
import dev.linttopology.render.template.Watcher;
import dev.linttopology.source.WeakLazy;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A release with its charts found and switched on or off, from which values and engines are made afresh for each evaluation. */
record ReleaseSetup(InstalledChart root, Release release, Charts charts) {
    static ReleaseSetup of(Chart chart, Release release, Charts charts, Dependencies dependencies) {
        InstalledChart root = dependencies.tree(chart);
        Dependencies.settle(root, Layers.merge(release.layers(), chart.start()));
        return new ReleaseSetup(root, release, charts);
    }

    /** Gives this setup again, and does not keep the defaults of its charts in memory. */
    Supplier<ReleaseSetup> reloader() {
        Chart chart = chart();
        Release asked = release;
        Charts all = charts;
        return new WeakLazy<>(this, () -> of(chart, asked, all, new Dependencies(all, asked.finder())))::get;
    }

    Chart chart() {
        return Objects.requireNonNull(root.chart);
    }

    /** What the templates get with some layers. The caller may change it. */
    MapData values(List<Layer> layers) {
        return ValueMerging.coalesce(root, Layers.merge(layers, chart().start()), false);
    }

    Engine engine(MapData values, Watcher watcher) {
        return new Engine(root, values, release, charts, watcher);
    }

    /** The same release with every subchart switched on. */
    ReleaseSetup withAllSubcharts() {
        InstalledChart all = new Dependencies(charts, release.finder()).tree(chart());
        Dependencies.importValues(all);
        return new ReleaseSetup(all, release, charts);
    }

    /** Whether a chart lies in the root chart's own folder, so that whoever keeps the one can mend the other. */
    boolean owns(@Nullable Chart other) {
        return other != null
                && other.files instanceof ChartFolder
                && other.files.pathOf("").startsWith(chart().files.pathOf(""));
    }
}
