package dev.linttopology.render.kustomize;

import dev.linttopology.render.Origin;
import dev.linttopology.render.data.BooleanData;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.DataReader;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.NumberData;
import dev.linttopology.render.data.Parsed;
import dev.linttopology.render.data.StringData;
import dev.linttopology.render.data.TracedText;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import dev.linttopology.source.TextSearch;
import dev.linttopology.yaml.ScalarType;
import dev.linttopology.yaml.read.Documents;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns YAML into resources as Kustomize does. */
public final class ResourceReader {
    /** Kinds that are often huge, and on whose bodies no placement depends. */
    private static final Pattern OUTLINED = Pattern.compile(
            "kind: [\"']?(CustomResourceDefinition|(Cluster)?Role(Binding)?|(Mutating|Validating)WebhookConfiguration)[\"']?\\s");

    private static final Set<String> OLD_BOOLEANS = Set.of("y", "yes", "on", "n", "no", "off");
    private static final String MIDNIGHT = "T00:00:00Z";
    private static final int DATE_LENGTH = "2006-01-02".length();
    private static final Pattern DATE = Pattern.compile("\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])");

    private ResourceReader() {}

    /** The resources of some text, and why any others could not be read. */
    public record Result(List<Resource> resources, List<UnknownData> problems) {}

    /** With a search, some documents in whose heads it finds nothing are read only in outline. */
    static Result read(Source source, @Nullable TextSearch wanted) {
        Result result = new Result(new ArrayList<>(), new ArrayList<>());
        for (Span span : Documents.split(source.text())) {
            Origin from = new Origin(source, span);
            Data head = wanted == null ? null : head(from, wanted);
            if (head instanceof MapData map && !map.text("metadata", "name").isEmpty()) {
                result.resources.add(Resource.of(map, from, Resource.Form.OUTLINE));
            } else {
                Parsed parsed = DataReader.read(source, span);
                parsed.problems().forEach(problem -> result.problems.add(withoutSecrets(problem)));
                parsed.documents().forEach(document -> add(retyped(document), null, Resource.Form.WRITTEN, result));
            }
        }
        return result;
    }

    public static Result read(Parsed parsed, @Nullable Origin from, Resource.Form form) {
        Result result = new Result(new ArrayList<>(), new ArrayList<>(parsed.problems()));
        parsed.documents()
                .forEach(document ->
                        add(form == Resource.Form.WRITTEN ? retyped(document) : document, from, form, result));
        return result;
    }

    private static void add(Data document, @Nullable Origin from, Resource.Form form, Result result) {
        String kind = document.text("kind");
        if (document instanceof UnknownData unknown) {
            result.problems.add(unknown);
        } else if (kind.endsWith("List") && document.get("items") != null) {
            document.items("items").forEach(item -> add(item, from, form, result));
        } else if (document instanceof MapData map && !kind.isEmpty() && map.at("metadata", "name") != null) {
            result.resources.add(Resource.of(map, from == null ? map.origin() : from, form));
        } else if (!(document instanceof MapData map) || map.size() > 0) {
            result.problems.add(new UnknownData(document.origin(), "this is no object with a kind and a name"));
        }
    }

    /** A parser's message can quote the text that it stumbled over. */
    static UnknownData withoutSecrets(UnknownData problem) {
        String text = problem.origin().source().text();
        Span document = Documents.around(text, problem.origin().span().start());
        return text.substring(document.start(), document.end()).contains("Secret")
                ? new UnknownData(problem.origin(), "this document is not valid YAML")
                : problem;
    }

    /** The top-level fields apiVersion, kind and metadata of a document of an outlined kind. */
    private static @Nullable Data head(Origin document, TextSearch wanted) {
        String text = document.source().text();
        int end = document.span().end();
        List<Span> parts = new ArrayList<>();
        boolean outlined = false;
        int partStart = -1;
        for (int line = document.span().start(); line < end; line = nextLine(text, line)) {
            if (Character.isLetter(text.charAt(line))) {
                boolean isKind = text.startsWith("kind:", line);
                if (isKind && !OUTLINED.matcher(text).region(line, end).lookingAt()) {
                    return null;
                }
                outlined |= isKind;
                if (partStart >= 0) {
                    parts.add(new Span(partStart, line));
                }
                boolean kept = isKind || text.startsWith("apiVersion:", line) || text.startsWith("metadata:", line);
                partStart = kept ? line : -1;
            }
        }
        if (partStart >= 0) {
            parts.add(new Span(partStart, end));
        }
        TracedText.Builder head = new TracedText.Builder();
        for (Span part : outlined ? parts : List.<Span>of()) {
            head.append(TracedText.of(new Origin(document.source(), part)));
        }
        TracedText all = head.build();
        return !outlined || wanted.occursIn(all.text())
                ? null
                : DataReader.read(all, document).first();
    }

    private static int nextLine(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end + 1;
    }

    /** Kustomize reads YAML 1.2, in which {@code yes} and {@code off} are strings, and prints a date as a time. */
    static Data retyped(Data data) {
        if (data instanceof BooleanData) {
            TracedText written = TracedText.of(data.origin());
            return OLD_BOOLEANS.contains(written.text().toLowerCase(Locale.ROOT))
                    ? new StringData(written, data.origin())
                    : data;
        }
        if (data instanceof StringData string) {
            boolean isDate = string.value().length() == DATE_LENGTH
                    && DATE.matcher(string.value()).matches()
                    && !isQuoted(string);
            return isDate ? StringData.of(string.value() + MIDNIGHT, data.origin()) : data;
        }
        return Trees.mapChildren(data, ResourceReader::retyped);
    }

    /** A scalar as a string, with a number or a date spelt as its author did. */
    static StringData asWritten(Data scalar) {
        TracedText written = TracedText.of(scalar.origin());
        boolean respelt = scalar instanceof NumberData
                ? ScalarType.ofPlain(written.text()) == ScalarType.NUMBER
                : scalar.text().equals(written.text() + MIDNIGHT);
        return respelt ? new StringData(written, scalar.origin()) : Trees.asString(scalar);
    }

    /** Whether its author put it in quotes. */
    static boolean isQuoted(StringData string) {
        int before = string.origin().span().start() - 1;
        return before >= 0 && "\"'".indexOf(string.origin().source().text().charAt(before)) >= 0;
    }
}
