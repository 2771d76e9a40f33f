package dev.linttopology.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.linttopology.placement.Names;
import dev.linttopology.render.Origin;
import dev.linttopology.rule.Rule;
import dev.linttopology.rule.Severity;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.FileWrites;
import dev.linttopology.source.Input;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Json;
import dev.linttopology.source.Lines;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Findings that are accepted for now. An entry holds no line number, so it still matches when lines move. */
public final class Baseline {
    public static final Baseline EMPTY = new Baseline();
    private static final int FORMAT_VERSION = 1;
    private static final int MAX_SUBJECT = 200;
    private static final List<String> KEY_FIELDS = List.of("rule", "object", "subject");

    private static final String SPARED_FIELD = "absent-from";
    private static final String BETWEEN_BUILDS = "; ";

    /** By file, then by rule, object and subject: how many such findings are accepted. */
    private final Map<Path, Map<List<String>, Integer>> counts = new TreeMap<>();

    /** By file and key. */
    private final Map<List<Object>, Extent> extents = new HashMap<>();

    /**
     * How far an accepted finding went. It is new again where it goes further.
     *
     * @param spared the builds that were known, and did not have it
     * @param severity the worst at which it is accepted
     */
    private record Extent(Set<String> spared, Severity severity) {
        static final Extent ANY = new Extent(Set.of(), Severity.ERROR);

        Extent plus(Extent other) {
            return new Extent(
                    spared.stream().filter(other.spared::contains).collect(Collectors.toSet()),
                    severity.worse(other.severity));
        }
    }

    /** The subject is the field's path and the first line of the underlined text, without quotes. */
    static List<String> keyOf(Rule rule, @Nullable String object, String path, Origin at) {
        String underlined = at.source()
                .text()
                .substring(
                        at.span().start(), Math.min(at.span().end(), at.span().start() + MAX_SUBJECT));
        String text = underlined
                .substring(0, Lines.end(underlined, 0))
                .replace("\"", "")
                .replace("'", "")
                .strip();
        return List.of(rule.id(), requireNonNullElse(object, ""), path + " " + text);
    }

    private void add(Path file, List<String> key, int count) {
        counts.computeIfAbsent(file, same -> new HashMap<>()).merge(key, count, Integer::sum);
    }

    /** Accepts what another baseline does under one key. */
    void addFrom(Baseline other, Path file, List<String> key) {
        add(file, key, other.of(file).getOrDefault(key, 0));
        extents.put(List.of(file, key), other.extentOf(file, key));
    }

    /** Accepts a finding, given the names of the builds that could have it. */
    void add(Path file, Finding finding, Set<String> builds) {
        add(file, finding.key(), 1);
        Set<String> spared = new HashSet<>(builds);
        finding.builds().forEach(spared::remove);
        boolean mayWorsen = finding.rule().worstSeverity().compareTo(finding.ownSeverity()) < 0;
        extents.merge(
                List.of(file, finding.key()),
                new Extent(spared, mayWorsen ? finding.ownSeverity() : Severity.ERROR),
                Extent::plus);
    }

    /** Whether a build is known to have been without a finding, which is then new there. */
    boolean spared(Path file, List<String> key, String build) {
        return extentOf(file, key).spared.contains(build);
    }

    /** Whether a finding is known to have been less grave. */
    boolean wasMilder(Path file, List<String> key, Severity now) {
        return now.compareTo(extentOf(file, key).severity) < 0;
    }

    private Extent extentOf(Path file, List<String> key) {
        return extents.getOrDefault(List.of(file, key), Extent.ANY);
    }

    /** Where both know a finding, the other one says how far it went. */
    public Baseline plus(Baseline other) {
        Baseline both = new Baseline();
        for (Baseline part : List.of(this, other)) {
            both.extents.putAll(part.extents);
            part.counts.forEach((file, keys) -> keys.forEach((key, count) ->
                    both.counts.computeIfAbsent(file, same -> new HashMap<>()).merge(key, count, Math::max)));
        }
        return both;
    }

    public Map<List<String>, Integer> of(Path file) {
        return counts.isEmpty() ? Map.of() : counts.getOrDefault(file, Map.of());
    }

    public Set<Path> files() {
        return counts.keySet();
    }

    /** Files are named relative to the baseline's own folder. */
    public static Baseline read(String name, Path path) {
        Baseline baseline = new Baseline();
        boolean versioned = false;
        try (JsonParser parser = new JsonFactory()
                .createParser(ObjectReadContext.empty(), Input.file(name, path).bytes())) {
            expect(parser.nextToken() == JsonToken.START_OBJECT, parser, "expected an object");
            for (String field = parser.nextName(); field != null; field = parser.nextName()) {
                JsonToken value = parser.nextToken();
                if (field.equals("version")) {
                    versioned = true;
                    expect(
                            parser.getValueAsInt() == FORMAT_VERSION,
                            parser,
                            "this release reads format version " + FORMAT_VERSION + " only; upgrade lint-topology");
                } else if (field.equals("findings") && value == JsonToken.START_ARRAY) {
                    baseline.readEntries(parser, path);
                } else {
                    expect(false, parser, "unexpected \"" + field + "\"");
                }
            }
            expect(versioned, parser, "it has no \"version\"");
        } catch (InputException e) {
            throw new InputException(name + ": " + e.reason() + "; a baseline is made with --write-baseline", e);
        } catch (JacksonException e) {
            throw new InputException(
                    name + ":" + e.getLocation().getLineNr() + ":"
                            + e.getLocation().getColumnNr() + ": not a baseline: " + e.getOriginalMessage(),
                    e);
        }
        return baseline;
    }

    private void readEntries(JsonParser parser, Path path) {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            expect(parser.isExpectedStartObjectToken(), parser, "expected an entry");
            Map<String, String> fields = new HashMap<>();
            for (String field = parser.nextName(); field != null; field = parser.nextName()) {
                expect(parser.nextToken().isScalarValue(), parser, "expected text or a number");
                fields.put(field, parser.getString());
            }
            Long count = Names.integer(fields.getOrDefault("count", "1"));
            expect(
                    fields.keySet().containsAll(KEY_FIELDS) && fields.containsKey("file") && count != null,
                    parser,
                    "an entry needs file, rule, object, subject and a count");
            List<String> key = new ArrayList<>();
            KEY_FIELDS.forEach(field -> key.add(fields.get(field)));
            Path file = path.resolveSibling(fields.get("file")).normalize();
            add(file, key, requireNonNull(count).intValue());
            Severity severity = Severity.parse(fields.getOrDefault("severity", Severity.ERROR.id()));
            expect(severity != null, parser, "a severity is error, warning or info");
            String[] spared = StringUtils.splitByWholeSeparator(fields.getOrDefault(SPARED_FIELD, ""), BETWEEN_BUILDS);
            extents.merge(
                    List.of(file, key),
                    new Extent(Set.copyOf(List.of(spared)), requireNonNull(severity)),
                    Extent::plus);
        }
    }

    private static void expect(boolean holds, JsonParser parser, String problem) {
        if (!holds) {
            throw new InputException("line " + parser.currentLocation().getLineNr() + ": " + problem);
        }
    }

    /** Whether a text is a baseline that {@link #write} has made. */
    public static boolean wrote(String text) {
        return text.stripLeading().startsWith("{")
                && text.regionMatches(Math.max(0, text.indexOf('"')), "\"version\": ", 0, 11)
                && text.contains("\"subject\": ");
    }

    public void write(String name, Path path) {
        StringWriter out = new StringWriter();
        try (JsonGenerator json = Json.generator(out)) {
            json.writeStartObject()
                    .writeNumberProperty("version", FORMAT_VERSION)
                    .writeArrayPropertyStart("findings");
            counts.forEach((file, keys) -> keys.entrySet().stream()
                    .sorted(Comparator.comparing(entry -> entry.getKey().toString()))
                    .forEachOrdered(entry -> {
                        json.writeStartObject()
                                .writeStringProperty(
                                        "file", FileNames.relative(requireNonNull(path.getParent()), file));
                        for (int index = 0; index < KEY_FIELDS.size(); index++) {
                            json.writeStringProperty(
                                    KEY_FIELDS.get(index), entry.getKey().get(index));
                        }
                        json.writeNumberProperty("count", entry.getValue());
                        Extent extent = extentOf(file, entry.getKey());
                        if (extent.severity != Severity.ERROR) {
                            json.writeStringProperty("severity", extent.severity.id());
                        }
                        if (!extent.spared.isEmpty()) {
                            json.writeStringProperty(
                                    SPARED_FIELD, String.join(BETWEEN_BUILDS, new TreeSet<>(extent.spared)));
                        }
                        json.writeEndObject();
                    }));
            json.writeEndArray().writeEndObject();
        }
        FileWrites.write(name, path, (out + "\n").getBytes(UTF_8));
    }
}
