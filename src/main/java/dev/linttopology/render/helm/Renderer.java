package dev.linttopology.render.helm;

import dev.linttopology.render.BuiltDocument;
import dev.linttopology.render.Gap;
import dev.linttopology.render.Merge;
import dev.linttopology.render.Origin;
import dev.linttopology.render.Traced;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.Marks;
import dev.linttopology.render.data.StringData;
import dev.linttopology.render.data.TooLargeException;
import dev.linttopology.render.data.TracedText;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.template.Watcher;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Span;
import dev.linttopology.source.TextSearch;
import dev.linttopology.yaml.Document;
import dev.linttopology.yaml.read.DocumentReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Evaluates one release. */
final class Renderer implements Watcher {
    private final Charts charts;
    private final TextSearch wanted;
    private final Outlines outlines;
    private final Release release;
    private final List<BuiltDocument> documents = new ArrayList<>();
    private final Set<Gap> gaps = new LinkedHashSet<>();
    private final IdentityHashMap<StringData, StringData> keysRead = new IdentityHashMap<>();

    Renderer(Charts charts, Outlines outlines, Release release) {
        this.charts = charts;
        this.wanted = outlines.wanted;
        this.outlines = outlines;
        this.release = release;
    }

    @Override
    public void read(MapData map, String key, MapData.@Nullable Entry entry, Origin action) {
        if (entry != null) {
            passedOn(entry);
        }
    }

    @Override
    public void passedOn(MapData.Entry entry) {
        keysRead.put(entry.key(), entry.key());
    }

    /** Throws {@link InputException} or {@link TooLargeException} if the chart is past a limit as a whole. */
    Rendering render(Chart chart) {
        Dependencies dependencies = new Dependencies(charts, release.finder());
        ReleaseSetup setup = ReleaseSetup.of(chart, release, charts, dependencies);
        Supplier<ReleaseSetup> later = setup.reloader();
        dependencies.problems.forEach(problem -> gaps.add(problem.gap(Gap.Kind.MISSING_OBJECTS, "")));
        List<Merge> merges = new ArrayList<>();
        noteSubcharts(setup.root(), merges);
        merges.addAll(Layers.merges(release.layers(), layers -> later.get().values(layers)));

        MapData values = setup.values(release.layers());
        List<StringData> keys = new ArrayList<>();
        collectKeys(values, keys);
        Engine engine = setup.engine(values, this);
        Relevance relevance = new Relevance(outlines, engine.named);
        for (Engine.Unit unit : engine.units) {
            if (unit.file().problem() != null) {
                gaps.add(unit.file().problem().gap(Gap.Kind.MISSING_OBJECTS, ""));
            } else if (unit.file().isPrinted()
                    && relevance.matters(unit.file().script().main(), unit.values())) {
                keep(unit, engine.run(unit));
            }
        }
        if (!engine.failures().isEmpty()) {
            gaps.addAll(Refusals.of(
                    engine.failures(),
                    setup.values(release.layers()),
                    !release.layers().isEmpty()));
        }
        documents.sort(Comparator.comparing(document -> StringUtils.substringBeforeLast(document.id(), "#")));
        Set<Path> files = new LinkedHashSet<>(dependencies.files);
        files.addAll(engine.files);
        List<Origin> read = keys.stream()
                .filter(keysRead::containsKey)
                .map(StringData::origin)
                .toList();
        ReleaseFacts facts =
                new ReleaseFacts(later, read, charts.sharedFacts(chart, later), withValues(charts, outlines, release));
        return new Rendering(documents, files, List.copyOf(gaps), merges, read, facts);
    }

    /** Static, so that a build does not keep its renderer in memory. */
    private static Function<Map<Origin, Object>, Rendering> withValues(
            Charts charts, Outlines outlines, Release release) {
        return values -> new Renderer(charts, outlines, release.with(values)).render(charts.at(release.chart()));
    }

    private static void collectKeys(Data values, List<StringData> keys) {
        for (MapData.Entry entry : values.entries()) {
            keys.add(entry.key());
            collectKeys(entry.value(), keys);
        }
        for (Data item : values.items()) {
            collectKeys(item, keys);
        }
    }

    /** A chart's own values are a layer over those of its subcharts. */
    private void noteSubcharts(InstalledChart parent, List<Merge> merges) {
        for (InstalledChart child : parent.children) {
            if (child.chart == null) {
                gaps.add(Dependencies.missing(Objects.requireNonNull(child.listing))
                        .gap(Gap.Kind.MISSING_OBJECTS, ""));
            }
            noteSubcharts(child, merges);
        }
        MapData own = parent.written;
        List<InstalledChart> overridden = parent.children.stream()
                .filter(child -> own.get(child.name) instanceof MapData map && PlacementKeys.occurIn(map))
                .toList();
        if (!overridden.isEmpty()) {
            Supplier<Traced> base = () -> {
                MapData below = new MapData(own.origin());
                overridden.forEach(child -> below.put(child.name, child.defaults));
                return Layers.print(below);
            };
            merges.add(new Merge(
                    Merge.Kind.VALUES,
                    own.origin(),
                    own.origin(),
                    "values of " + parent.name,
                    base,
                    overridden.stream().allMatch(child -> child.chart != null)));
        }
    }

    /** Whether a workload's whole pod comes from something unknown, such as a helper that is missing. */
    private static boolean hidesItsPod(String document) {
        return !document.contains("containers")
                && !PlacementKeys.occurIn(document)
                && PlacementKeys.isWorkload(document);
    }

    private void keep(Engine.Unit unit, List<TracedText> printed) {
        Origin start = unit.file().template().start();
        for (int index = 0; index < printed.size(); index++) {
            TracedText text = printed.get(index);
            UnknownData unknown = text.firstUnknown();
            if (unknown != null && !text.text().contains("kind")) {
                gaps.add(unknown.gap(Gap.Kind.MISSING_OBJECTS, ""));
            } else if (unknown != null && hidesItsPod(text.text())) {
                List<UnknownData> causes = text.unknownsIn(new Span(0, text.length()));
                gaps.add(causes.get(causes.size() - 1).gap(Gap.Kind.MISSING_OBJECTS, ""));
            } else if (wanted.wants(text.text()) || text.text().contains("kind: " + TracedText.UNKNOWN)) {
                TracedText spelt = Marks.spell(text);
                // Whether it is YAML does not depend on the search, and one that finds nothing parses the least.
                boolean isForRules = wanted != TextSearch.EVERYTHING;
                Document read = DocumentReader.readBuilt(
                        spelt.text(), new Span(0, spelt.length()), isForRules ? wanted : TextSearch.NOTHING, true);
                Gap broken = Refusals.ofSyntax(spelt, read, start);
                if (broken != null) {
                    gaps.add(broken);
                } else {
                    documents.add(new BuiltDocument(
                            unit.name() + "#" + index,
                            spelt,
                            start,
                            isForRules && read.problems().isEmpty() ? read : null));
                    text.unknownsIn(new Span(0, text.length()))
                            .forEach(cause -> gaps.add(cause.gap(Gap.Kind.UNKNOWN_VALUE, "")));
                }
            }
        }
    }
}
