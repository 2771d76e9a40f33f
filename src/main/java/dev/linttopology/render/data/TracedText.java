package dev.linttopology.render.data;

import dev.linttopology.render.BuiltDocument;
import dev.linttopology.render.Origin;
import dev.linttopology.render.Traced;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Text that is either one piece with one origin, or a row of slices of other such texts. Joining and cutting therefore
 * cost no more than they do for plain strings, and origins are worked out only when they are asked for.
 *
 * <p>What is unknown stands as one reserved character, so that it is indented and trimmed like any other. {@link
 * Marks#spell} turns those characters into the marks of a {@link BuiltDocument}.
 */
public final class TracedText implements Traced {
    public static final TracedText EMPTY = plain("");

    // Unicode keeps these code points for a program's internal use.
    public static final char UNKNOWN = '\uFDD0';
    public static final char IF = '\uFDD1';
    public static final char ELSE = '\uFDD2';
    public static final char END = '\uFDD3';

    private final String text;
    private final @Nullable Origin origin;
    private final Slices slices;
    /** In their order. */
    private final List<Hole> holes;
    /** Whether it is a copy of the text at its origin; null until that is asked. */
    private @Nullable Boolean verbatim;

    /** A range that stands for something unknown. */
    private record Hole(int start, int end, UnknownData cause) {}

    /** A range of some text, with the actions that printed it, the innermost first. */
    private record Piece(
            TracedText of, int from, int to, @Nullable Printer printer) {}

    private record Printer(Origin action, @Nullable Printer outer) {}

    private TracedText(String text, @Nullable Origin origin, Slices slices, List<Hole> holes) {
        this.text = text;
        this.origin = origin;
        this.slices = slices;
        this.holes = holes;
    }

    /** Text that nobody wrote. */
    public static TracedText plain(String text) {
        return new TracedText(text, null, Slices.NONE, List.of());
    }

    /** A copy of the text at an origin, or any text that stems from there. */
    public static TracedText of(String text, Origin origin) {
        return new TracedText(text, origin, Slices.NONE, List.of());
    }

    public static TracedText of(Origin origin) {
        return of(
                origin.source()
                        .text()
                        .substring(origin.span().start(), origin.span().end()),
                origin);
    }

    public static TracedText of(Source source) {
        return of(source.text(), new Origin(source, new Span(0, source.text().length())));
    }

    public static TracedText unknown(UnknownData cause) {
        return mark(String.valueOf(UNKNOWN), cause);
    }

    /** A reserved character, or its spelling. */
    public static TracedText mark(String text, UnknownData cause) {
        return new TracedText(text, cause.origin(), Slices.NONE, List.of(new Hole(0, text.length(), cause)));
    }

    public static boolean isReserved(char c) {
        return c >= UNKNOWN && c <= END;
    }

    @Override
    public String text() {
        return text;
    }

    public int length() {
        return text.length();
    }

    public boolean isKnown() {
        return holes.isEmpty();
    }

    /** Why the parts of a span are unknown, each cause once. */
    public List<UnknownData> unknownsIn(Span span) {
        Set<UnknownData> causes = new LinkedHashSet<>();
        for (int index = holeAfter(span.start());
                index < holes.size() && holes.get(index).start < span.end();
                index++) {
            causes.add(holes.get(index).cause);
        }
        return List.copyOf(causes);
    }

    /** Why the first unknown part at or after an offset is unknown; null if there is none. */
    public @Nullable UnknownData unknownFrom(int offset) {
        int index = holeAfter(offset);
        return index < holes.size() ? holes.get(index).cause : null;
    }

    /** Where the first unknown part at or after an offset starts, or -1. */
    public int nextUnknown(int offset) {
        int index = holeAfter(offset);
        return index < holes.size() ? Math.max(offset, holes.get(index).start) : -1;
    }

    /** The index of the first hole that ends after an offset. */
    private int holeAfter(int offset) {
        int low = 0;
        int high = holes.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holes.get(middle).end <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Why the first unknown part is unknown; null if there is none. */
    public @Nullable UnknownData firstUnknown() {
        return unknownFrom(0);
    }

    public TracedText substring(int from, int to) {
        return from == 0 && to == length()
                ? this
                : new Builder().append(this, from, to).build();
    }

    public TracedText concat(TracedText other) {
        return new Builder().append(this).append(other).build();
    }

    public TracedText trim() {
        int from = length() - text.stripLeading().length();
        return substring(from, Math.max(from, text.stripTrailing().length()));
    }

    /** Puts spaces before every line, the first and empty ones too. */
    public TracedText indent(int spaces) {
        TracedText pad = plain(" ".repeat(spaces));
        Builder out = new Builder();
        for (int from = 0; from <= length(); ) {
            int end = text.indexOf('\n', from);
            int next = (end < 0 ? length() : end) + 1;
            out.append(pad).append(this, from, Math.min(next, length()));
            from = next;
        }
        return out.build();
    }

    public TracedText replace(String old, TracedText replacement) {
        Builder out = new Builder();
        int from = 0;
        for (int at = text.indexOf(old); at >= 0 && !old.isEmpty(); at = text.indexOf(old, from)) {
            out.append(this, from, at).append(replacement);
            from = at + old.length();
        }
        return from == 0 ? this : out.append(this, from, length()).build();
    }

    @Override
    public @Nullable Origin originOf(Span span) {
        if (text.isEmpty()) {
            return origin;
        }
        int from = Math.min(span.start(), length() - 1);
        int to = Math.min(length(), Math.max(from + 1, span.end()));
        char first = text.charAt(from);
        if (to - from > 2 && (first == '"' || first == '\'') && text.charAt(to - 1) == first) {
            from++;
            to--;
        } else if (to - from > 4 && text.startsWith("\\\"", from) && text.startsWith("\\\"", to - 2)) {
            // A string of JSON that was quoted once more.
            from += 2;
            to -= 2;
        }
        List<Piece> pieces = pieces(new Span(from, to), 1);
        Origin found = originOf(pieces.get(0));
        if (found == null) {
            Printer printer = pieces.get(0).printer;
            return printer == null || text.charAt(from) <= ' ' ? null : printer.action;
        }
        if (span.start() == span.end() && pieces.get(0).of.isVerbatim()) {
            int at = span.start() == from ? found.span().start() : found.span().end();
            return new Origin(found.source(), new Span(at, at));
        }
        // A copy may have been cut up and joined again.
        int start = found.span().start();
        boolean isCopy =
                pieces.get(0).of.isVerbatim() && found.source().text().regionMatches(start, text, from, to - from);
        return isCopy ? new Origin(found.source(), new Span(start, start + to - from)) : found;
    }

    @Override
    public List<Origin> originsIn(Span span) {
        List<Origin> origins = new ArrayList<>();
        Set<Origin> actions = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Piece piece : pieces(span, Integer.MAX_VALUE)) {
            Origin written = originOf(piece);
            if (written != null && (origins.isEmpty() || !written.equals(origins.get(origins.size() - 1)))) {
                origins.add(written);
            }
            for (Printer printer = piece.printer; printer != null; printer = printer.outer) {
                if (actions.add(printer.action) && !printer.action.equals(written)) {
                    origins.add(printer.action);
                }
            }
        }
        return origins;
    }

    /** The actions that printed the character at an offset, the innermost first. */
    public List<Origin> printersAt(int offset) {
        List<Origin> actions = new ArrayList<>();
        for (Piece piece : pieces(new Span(offset, offset + 1), 1)) {
            for (Printer printer = piece.printer; printer != null; printer = printer.outer) {
                actions.add(printer.action);
            }
        }
        return actions;
    }

    private static @Nullable Origin originOf(Piece piece) {
        Origin whole = piece.of.origin;
        if (whole == null || !piece.of.isVerbatim()) {
            return whole;
        }
        int start = whole.span().start();
        return new Origin(whole.source(), new Span(start + piece.from, start + piece.to));
    }

    private boolean isVerbatim() {
        if (verbatim == null) {
            verbatim = origin != null
                    && origin.span().end() - origin.span().start() == length()
                    && (origin.source().text().equals(text)
                            || origin.source()
                                    .text()
                                    .startsWith(text, origin.span().start()));
        }
        return verbatim;
    }

    /** The first pieces of a span that are not cut any further. A loop can nest slices deeper than the stack allows. */
    private List<Piece> pieces(Span span, int most) {
        List<Piece> found = new ArrayList<>();
        Deque<Piece> pending = new ArrayDeque<>();
        pending.push(new Piece(this, span.start(), Math.min(length(), span.end()), null));
        while (!pending.isEmpty() && found.size() < most) {
            Piece piece = pending.pop();
            Slices row = piece.of.slices;
            if (piece.from >= piece.to) {
                continue;
            }
            if (row.size() == 0) {
                found.add(piece);
                continue;
            }
            int index = row.indexAt(piece.from);
            int end = Math.min(piece.to, index + 1 < row.size() ? row.start(index + 1) : piece.to);
            int shift = row.startInPart(index) - row.start(index);
            pending.push(new Piece(piece.of, end, piece.to, piece.printer));
            Origin action = row.printer(index);
            Printer printer = action == null ? piece.printer : new Printer(action, piece.printer);
            pending.push(new Piece(row.part(index), piece.from + shift, end + shift, printer));
        }
        return found;
    }

    /** What a longer text must keep of this one to tell its origins. Only a piece with an origin needs its characters. */
    private TracedText asPart() {
        return slices.size() > 0
                ? slices.asPart(row -> new TracedText("", null, row, List.of()))
                : origin == null ? EMPTY : this;
    }

    @Override
    public String toString() {
        return text;
    }

    /** Joins texts. It is used for one text only. */
    public static final class Builder {
        /** The limit on the length of any one text that a build makes. */
        public static final int MAX_LENGTH = 16 << 20;

        private final StringBuilder out = new StringBuilder();
        private final Slices slices = new Slices();
        private final List<Hole> holes = new ArrayList<>();

        /** The text that is all of this one so far, if one is. */
        private @Nullable TracedText only;

        /** Adds punctuation that nobody wrote. */
        public Builder append(String plain) {
            return append(plain(plain));
        }

        public Builder append(TracedText part) {
            return add(part, 0, part.length(), null);
        }

        public Builder append(TracedText part, int from, int to) {
            return add(part, from, to, null);
        }

        /** Adds what a template action prints. */
        public Builder print(TracedText part, Origin action) {
            return add(part, 0, part.length(), action);
        }

        public int length() {
            return out.length();
        }

        public char charAt(int offset) {
            return out.charAt(offset);
        }

        private Builder add(TracedText part, int from, int to, @Nullable Origin action) {
            if (to - from > MAX_LENGTH - out.length()) {
                throw new TooLargeException("past the limit of " + (MAX_LENGTH >> 20) + " Mi characters in one text");
            }
            if (from < to) {
                only = out.isEmpty() && action == null && to - from == part.length() ? part : null;
                TracedText kept = part.asPart();
                int last = slices.size() - 1;
                if (kept != EMPTY
                        || last < 0
                        || slices.part(last) != EMPTY
                        || action != null
                        || slices.printer(last) != null) {
                    slices.add(out.length(), kept, from, action);
                }
                int shift = out.length() - from;
                for (int index = part.holeAfter(from);
                        index < part.holes.size() && part.holes.get(index).start < to;
                        index++) {
                    Hole hole = part.holes.get(index);
                    holes.add(new Hole(Math.max(from, hole.start) + shift, Math.min(to, hole.end) + shift, hole.cause));
                }
                out.append(part.text, from, to);
            }
            return this;
        }

        public TracedText build() {
            return only != null ? only : new TracedText(out.toString(), null, slices.copy(), List.copyOf(holes));
        }
    }
}
