package dev.linttopology.render.helm;

import dev.linttopology.placement.Verdict;
import dev.linttopology.render.ChartFacts;
import dev.linttopology.render.Origin;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.ListData;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.StringData;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.template.GoValues;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Lines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the placement keys of a release's values, and what becomes of each. */
final class ValuesKeys {
    private static final int MAX_PATHS = 3;

    private final ReleaseSetup setup;
    private final Set<Origin> readByBuild;
    private final Lazy<Exploration> exploration;
    private final MapData values;
    private final Map<Origin, ChartFacts.ValuesKey> found = new LinkedHashMap<>();
    /** For each layer, the values below it. */
    private final Map<Integer, MapData> below = new HashMap<>();

    private ValuesKeys(ReleaseSetup setup, List<Origin> valuesRead) {
        this.setup = setup;
        this.readByBuild = new HashSet<>(valuesRead);
        this.exploration = new Lazy<>(() -> new Exploration(setup));
        this.values = setup.values(setup.release().layers());
    }

    static List<ChartFacts.ValuesKey> of(ReleaseSetup setup, List<Origin> valuesRead) {
        ValuesKeys keys = new ValuesKeys(setup, valuesRead);
        keys.visit(keys.values, new ArrayList<>(), setup.root(), 0);
        return List.copyOf(keys.found.values());
    }

    private void visit(MapData map, List<String> path, InstalledChart owner, int ownerDepth) {
        for (MapData.Entry entry : map.all()) {
            String field = PlacementKeys.fieldNamed(entry.name());
            if (field == null && !(entry.value() instanceof MapData)) {
                continue;
            }
            path.add(entry.name());
            if (field != null) {
                note(entry, new Place(List.copyOf(path), field, map, owner, ownerDepth));
            } else if (entry.value() instanceof MapData inner && !PlacementKeys.occurIn(entry.name())) {
                InstalledChart child = path.size() == ownerDepth + 1 ? owner.child(entry.name()) : null;
                visit(inner, path, child == null ? owner : child, child == null ? ownerDepth : path.size());
            }
            path.remove(path.size() - 1);
        }
    }

    /** A key's place in the values of a release. The first names of the path lead to the chart that owns it. */
    private record Place(List<String> path, String field, MapData holder, InstalledChart owner, int ownerDepth) {
        List<String> ownPath() {
            return path.subList(ownerDepth, path.size());
        }
    }

    /** Notes the key that holds at a place, and the chart's default that it hides. */
    private void note(MapData.Entry entry, Place place) {
        Origin key = entry.key().origin();
        Chart chart = place.owner.chart;
        MapData.Entry byDefault = chart == null ? null : entryAt(place.owner.written, place.ownPath());
        boolean isDefault = byDefault != null && byDefault.key().origin().equals(key);
        if (found.containsKey(key) || (isDefault && !setup.owns(chart)) || entry.value() instanceof UnknownData) {
            return;
        }
        Verdict read = readByBuild.contains(key) || isAnchored(place.path) || isNamed(place.owner, place.ownPath())
                ? Verdict.YES
                : exploration.get().reads(place.path, key);
        if (byDefault != null && setup.owns(chart)) {
            // A value that does not arrive is reported once, where it is set.
            add(
                    byDefault,
                    place,
                    true,
                    isDefault || read != Verdict.NO || isEmpty(entry.value()) ? read : Verdict.UNKNOWN,
                    null);
        }
        List<Layer> layers = setup.release().layers();
        for (int index = layers.size() - 1; index >= 0 && !isDefault; index--) {
            Data document = layers.get(index).document();
            MapData.Entry own = document == null ? null : entryAt(document, place.path);
            if (own != null && own.key().origin().equals(key)) {
                MapData lower = below.computeIfAbsent(index, count -> setup.values(layers.subList(0, count)));
                add(own, place, false, read, entryAt(lower, place.path));
            }
        }
        if (!isDefault) {
            MapData.Entry ofParent = entryAt(setup.chart().values(), place.path);
            add(
                    ofParent != null && ofParent.key().origin().equals(key) ? ofParent : entry,
                    place,
                    false,
                    read,
                    byDefault);
        }
    }

    private void add(
            MapData.Entry written, Place place, boolean isDefault, Verdict read, MapData.@Nullable Entry under) {
        String dotted = String.join(".", place.path);
        String prefix = dotted.substring(0, dotted.length() - written.name().length());
        List<ChartFacts.Read> reads =
                read == Verdict.NO ? List.copyOf(exploration.get().placementReads()) : List.of();
        Data value = written.value();
        found.computeIfAbsent(
                written.key().origin(),
                key -> new ChartFacts.ValuesKey(
                        key,
                        value.origin(),
                        dotted,
                        written.name(),
                        place.field,
                        isDefault,
                        typeOf(value),
                        isEmpty(value),
                        read,
                        nearest(reads, place.field, place.path, isDefault ? place.owner : null),
                        reads.stream()
                                .filter(other -> other.path().startsWith(prefix)
                                        && other.path().indexOf('.', prefix.length()) < 0)
                                .toList(),
                        under != null && under.value().isKnown() && !isEmpty(under.value())
                                ? under.key().origin()
                                : null,
                        under == null ? List.of() : dropped(under.value(), value),
                        selected(place.holder)));
    }

    private static boolean isEmpty(Data value) {
        return value.isKnown() && !GoValues.isTrue(value);
    }

    private static MapData.@Nullable Entry entryAt(Data values, List<String> path) {
        Data holder = values.at(path.subList(0, path.size() - 1).toArray(String[]::new));
        return holder instanceof MapData map ? map.entry(path.get(path.size() - 1)) : null;
    }

    /** The reads of a field at the nearest few paths. A chart's own default is not meant for any of its subcharts. */
    private static List<ChartFacts.Read> nearest(
            List<ChartFacts.Read> reads, String field, List<String> path, @Nullable InstalledChart only) {
        List<ChartFacts.Read> sorted = reads.stream()
                .filter(read -> isFor(read.path(), field))
                .filter(read -> only == null
                        || only.children.stream()
                                .noneMatch(child -> ("." + read.path()).contains("." + child.name + ".")))
                .sorted(Comparator.comparingInt(read -> distance(read.path(), path)))
                .toList();
        List<String> paths = sorted.stream()
                .map(ChartFacts.Read::path)
                .distinct()
                .limit(MAX_PATHS)
                .toList();
        return sorted.stream().filter(read -> paths.contains(read.path())).toList();
    }

    /** A chart that takes a whole affinity takes its parts there too. */
    private static boolean isFor(String path, String field) {
        String name = path.substring(path.lastIndexOf('.') + 1);
        return name.equals(field) || (field.endsWith("Affinity") && name.equals("affinity"));
    }

    /** How many names the two paths do not share. */
    private static int distance(String other, List<String> path) {
        List<String> names = Arrays.asList(StringUtils.split(other, '.'));
        return names.size()
                + path.size()
                - 2 * (int) names.stream().filter(path::contains).count();
    }

    private static String typeOf(Data value) {
        return value instanceof MapData
                ? "map"
                : value instanceof ListData ? "list" : value instanceof StringData ? "string" : "other";
    }

    /** An alias may bring an anchored value to where it is read. */
    private boolean isAnchored(List<String> path) {
        for (int length = 1; length <= path.size(); length++) {
            Origin key = Objects.requireNonNull(entryAt(values, path.subList(0, length)))
                    .key()
                    .origin();
            String text = key.source().text();
            int colon = text.indexOf(':', key.span().end());
            if (colon >= 0 && text.startsWith("&", Lines.skipBlanks(text, colon + 1))) {
                return true;
            }
        }
        return false;
    }

    /** Most keys that a build does not read belong to a part that is switched off, and its template spells their path out. */
    private static boolean isNamed(InstalledChart owner, List<String> path) {
        String spelt = ".Values." + String.join(".", path);
        for (Chart.TemplateFile file : owner.templates()) {
            String text = file.script().main().text();
            for (int at = text.indexOf(spelt); at >= 0; at = text.indexOf(spelt, at + 1)) {
                int end = at + spelt.length();
                if (end == text.length() || !Character.isJavaIdentifierPart(text.charAt(end))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<String> dropped(Data lower, Data upper) {
        List<String> words = new ArrayList<>();
        for (Data toleration : upper instanceof ListData && upper.isKnown() ? lower.items() : List.<Data>of()) {
            String key = toleration.text("key");
            if (upper.items().stream()
                    .noneMatch(kept ->
                            kept.text("key").isEmpty() || kept.text("key").equals(key))) {
                Stream.of(key, toleration.text("value"))
                        .filter(word -> !word.isEmpty())
                        .forEach(words::add);
            }
        }
        return words;
    }

    private static List<String> selected(MapData holder) {
        List<String> words = new ArrayList<>();
        holder.entries("nodeSelector")
                .forEach(label ->
                        words.addAll(List.of(label.name(), label.value().text())));
        for (Data term : holder.items(
                "affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution", "nodeSelectorTerms")) {
            for (Data expression : term.items("matchExpressions")) {
                if (List.of("In", "Exists").contains(expression.text("operator"))) {
                    words.add(expression.text("key"));
                    expression.items("values").forEach(value -> words.add(value.text()));
                }
            }
        }
        return words;
    }
}
