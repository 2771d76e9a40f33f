package dev.linttopology.render.data;

import dev.linttopology.render.Origin;
import dev.linttopology.render.Traced;
import dev.linttopology.source.Lines;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.Document;
import dev.linttopology.yaml.Layout;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.PlainValues;
import dev.linttopology.yaml.Problem;
import dev.linttopology.yaml.Scalar;
import dev.linttopology.yaml.ScalarType;
import dev.linttopology.yaml.Sequence;
import dev.linttopology.yaml.read.Documents;
import dev.linttopology.yaml.read.LiteralYaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads YAML or JSON as go-yaml does. Braces and variables are text, and only what a build marks is unknown. */
public final class DataReader {
    private final TracedText traced;
    private final String text;
    private final Origin fallback;
    /** The file whose whole text this is, if any, so that an offset here is an offset there. */
    private final @Nullable Source file;

    private DataReader(TracedText traced, Origin fallback, @Nullable Source file) {
        this.traced = traced;
        this.text = traced.text();
        this.fallback = fallback;
        this.file = file;
    }

    public static Parsed read(Source source) {
        return of(source).documents();
    }

    /** One of a file's documents. */
    public static Parsed read(Source source, Span document) {
        return of(source).documents(List.of(document));
    }

    private static DataReader of(Source source) {
        return new DataReader(TracedText.of(source), new Origin(source, new Span(0, 0)), source);
    }

    /** The YAML inside a string, with origins that lead back to where the string was written. */
    public static Parsed read(StringData string) {
        return read(string.traced(), string.origin());
    }

    /** The text must be one that this package made. The fallback is the origin of what nobody wrote. */
    public static Parsed read(Traced text, Origin fallback) {
        return new DataReader(Marks.spell((TracedText) text), fallback, null).documents();
    }

    private Parsed documents() {
        return documents(Documents.split(text));
    }

    private Parsed documents(List<Span> spans) {
        List<Data> documents = new ArrayList<>();
        List<UnknownData> problems = new ArrayList<>();
        for (Span span : spans) {
            Document document = LiteralYaml.read(text, span, !traced.isKnown());
            for (Problem problem : document.problems()) {
                problems.add(new UnknownData(origin(problem.offset(), problem.offset()), problem.message()));
            }
            for (Node root : document.roots()) {
                if (!root.isNull()) {
                    documents.add(convert(root));
                }
            }
            if (document.roots().isEmpty() && document.problems().isEmpty()) {
                traced.unknownsIn(span).stream().limit(1).forEach(documents::add);
            }
        }
        return new Parsed(documents, problems);
    }

    private Data convert(Node node) {
        if (node instanceof Scalar scalar) {
            return scalar(scalar);
        }
        Origin origin = origin(node.start(), node.end());
        UnknownData rest = node.isOpen() ? unknown(node) : null;
        if (node instanceof Sequence) {
            List<Data> items = new ArrayList<>(node.children().size());
            for (Node item : node.children()) {
                if (node.guard().implies(item.guard())) {
                    items.add(convert(item));
                } else {
                    rest = unknown(node);
                }
            }
            return new ListData(items, origin, rest);
        }
        MapData map = new MapData(origin, node.children().size()).open(rest);
        for (Node child : node.children()) {
            Scalar key = Objects.requireNonNull(child.key());
            if (!key.isOpen()) {
                boolean certain = node.guard().implies(child.guard());
                map.put(new MapData.Entry(string(key), certain ? convert(child) : unknown(node)));
            }
        }
        return map;
    }

    private Data scalar(Scalar scalar) {
        if (scalar.type() == ScalarType.STRING || (scalar.isOpen() && traced.isKnown())) {
            return string(scalar);
        }
        Origin origin = origin(Layout.contentStart(text, scalar), scalar.end());
        return switch (scalar.type()) {
            case NULL -> new NullData(origin);
            case BOOLEAN -> new BooleanData(ScalarType.isTrue(scalar.text()), origin);
            case NUMBER ->
                PlainValues.of(scalar) instanceof Number number ? new NumberData(number, origin) : string(scalar);
            default -> unknown(scalar);
        };
    }

    /** A mark that adds lines stands after the node that it adds to. */
    private UnknownData unknown(Node node) {
        UnknownData after = traced.unknownFrom(node.start());
        UnknownData cause = after != null ? after : traced.firstUnknown();
        return cause != null ? cause : new UnknownData(origin(node.start(), node.end()), "it has a tag of its own");
    }

    private StringData string(Scalar scalar) {
        String value = scalar.text();
        int quote = scalar.isQuoted() ? 1 : 0;
        int from = Math.min(scalar.end(), Layout.contentStart(text, scalar) + quote);
        int to = Math.max(from, scalar.end() - quote);
        Origin origin = file != null ? origin(from, to) : origin(from - quote, to + quote);
        if (to - from == value.length() && text.startsWith(value, from)) {
            boolean isOnePiece = file != null || value.isEmpty();
            return isOnePiece ? StringData.of(value, origin) : new StringData(traced.substring(from, to), origin);
        }
        return new StringData(align(scalar, scalar.isBlock() ? Lines.next(text, from) : from, to, origin), origin);
    }

    /** Matches a string's content with its written form, past escapes, indentation and folded lines. */
    private TracedText align(Scalar scalar, int from, int to, Origin whole) {
        String value = scalar.text();
        char escape = !scalar.isQuoted() ? 0 : scalar.style() == Scalar.Style.DOUBLE_QUOTED ? '\\' : '\'';
        TracedText.Builder out = new TracedText.Builder();
        int at = from;
        while (out.length() < value.length()) {
            int done = out.length();
            int run = 0;
            while (at + run < to
                    && done + run < value.length()
                    && text.charAt(at + run) == value.charAt(done + run)
                    && text.charAt(at + run) != escape) {
                run++;
            }
            if (run > 0) {
                out.append(traced, at, at + run);
                at += run;
            } else if (at + 1 < to && text.charAt(at) == escape) {
                char code = text.charAt(at + 1);
                int end = Math.min(to, at + 2 + (code == 'x' ? 2 : code == 'u' ? 4 : code == 'U' ? 8 : 0));
                if (!Lines.isBreak(code)) {
                    out.append(TracedText.of(Character.toString(value.codePointAt(done)), origin(at, end)));
                }
                at = Lines.isBreak(code) ? Math.min(to, Lines.skipBlanks(text, Lines.next(text, at))) : end;
            } else if (at < to && text.charAt(at) <= ' ' && (value.charAt(done) > ' ' || text.charAt(at) == '\r')) {
                at++;
            } else {
                String one = value.substring(done, done + 1);
                out.append(one.isBlank() ? TracedText.plain(one) : TracedText.of(one, whole));
            }
        }
        return out.build();
    }

    private Origin origin(int from, int to) {
        return file != null
                ? new Origin(file, from, to)
                : Objects.requireNonNullElse(traced.originOf(new Span(from, to)), fallback);
    }
}
