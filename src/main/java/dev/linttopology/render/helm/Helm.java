package dev.linttopology.render.helm;

import dev.linttopology.render.Gap;
import dev.linttopology.render.data.DataFiles;
import dev.linttopology.render.data.TooLargeException;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.InputException;
import dev.linttopology.source.TextSearch;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Evaluates the charts of one run. Any thread may use it, and what releases have in common is done once. */
public final class Helm {
    private final Charts charts;
    private final Outlines outlines;

    /** A template that cannot print what is wanted is not evaluated, and a document without it is left out. */
    public Helm(DataFiles files, TextSearch wanted) {
        this(new Charts(files, new ConcurrentHashMap<>()), new Outlines(wanted));
    }

    private Helm(Charts charts, Outlines outlines) {
        this.charts = charts;
        this.outlines = outlines;
    }

    /** For another version of the files. Templates whose text is the same are shared. */
    public Helm after(DataFiles files) {
        return new Helm(charts.after(files), outlines);
    }

    /** The same charts, with every document. */
    public Helm whole() {
        return new Helm(charts, new Outlines(TextSearch.EVERYTHING));
    }

    /** Null if the folder or archive is no chart. */
    public @Nullable ChartInfo describe(Path chart) {
        try {
            Chart found = charts.at(chart);
            return new ChartInfo(found.name(), Chart.version(found.metadata), found.isLibrary(), found.start());
        } catch (InputException e) {
            return null;
        }
    }

    public Rendering render(Release release) {
        try {
            return new Renderer(charts, outlines, release).render(charts.at(release.chart()));
        } catch (InputException | TooLargeException e) {
            boolean isArchive = charts.files().tree().isFile(release.chart());
            Path file = isArchive ? release.chart() : release.chart().resolve(FileNames.CHART_METADATA);
            Gap gap = new Gap(
                    Gap.Kind.MISSING_OBJECTS,
                    charts.files().startOf(file),
                    "",
                    "the chart cannot be evaluated: " + e.getMessage(),
                    "");
            return new Rendering(List.of(), Set.of(file), List.of(gap), List.of(), List.of(), null);
        }
    }
}
