package dev.linttopology.render.helm;

import dev.linttopology.render.Origin;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.NumberData;
import dev.linttopology.render.data.Parsed;
import dev.linttopology.render.data.TracedText;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.template.Script;
import dev.linttopology.render.template.Template;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import dev.linttopology.source.WeakLazy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chart as it is written. Its parts are read when they are first needed, by any thread. Its values and templates stay in memory only while a release holds them. */
final class Chart {
    static final String VALUES = "values.yaml";
    static final String REQUIREMENTS = "requirements.yaml";

    final ChartFiles files;
    final MapData metadata;
    final List<Data> dependencies;
    private final Charts charts;
    private final WeakLazy<MapData> values = new WeakLazy<>(this::readValues);
    private final WeakLazy<List<TemplateFile>> templates = new WeakLazy<>(this::readTemplates);
    private @Nullable List<Subchart> subcharts;

    /** A file among the templates. One that cannot be read has a problem, and no text. */
    record TemplateFile(
            String name,
            Path path,
            Script script,
            Template template,
            @Nullable UnknownData problem,
            Lazy<Boolean> placing) {
        boolean mentionsPlacement() {
            return placing.get();
        }
        /** Whether Helm prints it as manifests. */
        boolean isPrinted() {
            return !name.startsWith("_", name.lastIndexOf('/') + 1) && !name.endsWith("NOTES.txt");
        }
    }

    /** An entry of its folder of subcharts: a chart, or why it is none. */
    record Subchart(@Nullable Chart chart, @Nullable UnknownData problem) {}

    /** Throws {@link InputException} if it is no chart. */
    Chart(ChartFiles files, Charts charts) {
        this.files = files;
        this.charts = charts;
        Data described = read(FileNames.CHART_METADATA).first();
        if (!(described instanceof MapData map) || map.text("name").isEmpty()) {
            throw new InputException(
                    described instanceof UnknownData problem
                            ? FileNames.CHART_METADATA + " cannot be read: " + problem.cause()
                            : "it has no " + FileNames.CHART_METADATA + " with a name");
        }
        metadata = map;
        Data requirements = read(REQUIREMENTS).first();
        dependencies = (requirements instanceof MapData old && old.get("dependencies") != null ? old : metadata)
                .items("dependencies");
    }

    String name() {
        return metadata.text("name");
    }

    /** As it is written, since {@code 1.10} is no number here. */
    static String version(Data described) {
        Data version = described.get("version");
        return version instanceof NumberData ? TracedText.of(version.origin()).text() : described.text("version");
    }

    boolean isLibrary() {
        return metadata.text("type").equalsIgnoreCase("library");
    }

    Origin start() {
        return new Origin(metadata.origin().source(), new Span(0, 0));
    }

    private Parsed read(String name) {
        try {
            Source source = files.read(name);
            return source == null ? new Parsed(List.of(), List.of()) : charts.parse(source);
        } catch (InputException e) {
            return new Parsed(List.of(), List.of(new UnknownData(files.placeOf(name), e.reason())));
        }
    }

    /** It is shared, and must not be changed. */
    MapData values() {
        return values.get();
    }

    private MapData readValues() {
        Parsed parsed = read(VALUES);
        MapData merged = new MapData(start());
        for (Data document : parsed.problems().isEmpty() ? parsed.documents() : parsed.problems()) {
            merged = ValueMerging.overlay(merged, ValueMerging.table(document));
        }
        return merged;
    }

    List<TemplateFile> templates() {
        return templates.get();
    }

    private List<TemplateFile> readTemplates() {
        List<TemplateFile> found = new ArrayList<>();
        for (String name : files.under("templates")) {
            Source source = null;
            UnknownData problem = null;
            try {
                source = name.endsWith("NOTES.txt") ? null : files.read(name);
            } catch (InputException e) {
                problem = new UnknownData(start(), name + ": " + e.reason());
            }
            if (source != null || problem != null) {
                source = source != null ? source : files.placeOf(name).source();
                Script script = charts.script(source.text());
                found.add(new TemplateFile(
                        name,
                        files.pathOf(name),
                        script,
                        Template.of(source, script),
                        problem,
                        charts.mentionsPlacement(source.text())));
            }
        }
        return found;
    }

    synchronized List<Subchart> subcharts() {
        if (subcharts == null) {
            subcharts = new ArrayList<>();
            for (String entry : files.subcharts()) {
                try {
                    if (!entry.startsWith("_") && !entry.startsWith(".")) {
                        Chart chart = charts.subchart(files, entry);
                        subcharts.add(new Subchart(chart, null));
                    }
                } catch (InputException e) {
                    subcharts.add(new Subchart(null, new UnknownData(start(), "charts/" + entry + ": " + e.reason())));
                }
            }
        }
        return subcharts;
    }
}
