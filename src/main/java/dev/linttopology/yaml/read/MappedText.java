package dev.linttopology.yaml.read;

import dev.linttopology.source.Offsets;
import org.jspecify.annotations.Nullable;

/** Text for the parser, cut or patched from other text, with the way back to offsets in the source. */
final class MappedText {
    final String text;
    final int from;
    final int to;
    private final @Nullable Builder pieces;

    private MappedText(String text, int from, int to, @Nullable Builder pieces) {
        this.text = text;
        this.from = from;
        this.to = to;
        this.pieces = pieces;
    }

    static MappedText of(String source) {
        return new MappedText(source, 0, source.length(), null);
    }

    MappedText slice(int start, int end) {
        return new MappedText(text, start, end, pieces);
    }

    /** The source offset of the character at an offset. */
    int sourceStart(int offset) {
        if (pieces == null) {
            return offset;
        }
        int piece = pieces.starts.floor(offset);
        if (piece < 0) {
            return pieces.base.sourceStart(pieces.base.from);
        }
        int inBase = pieces.baseStarts.get(piece) + offset - pieces.starts.get(piece);
        return pieces.base.sourceStart(Math.min(inBase, pieces.baseEnds.get(piece)));
    }

    /** The source offset just past the character before an offset. */
    int sourceEnd(int offset) {
        if (pieces == null) {
            return offset;
        }
        int piece = pieces.starts.floor(offset - 1);
        if (piece < 0) {
            return sourceStart(offset);
        }
        int pieceEnd = piece + 1 < pieces.starts.size() ? pieces.starts.get(piece + 1) : text.length();
        int inBase = pieces.baseStarts.get(piece) + offset - pieces.starts.get(piece);
        int baseEnd = pieces.baseEnds.get(piece);
        return pieces.base.sourceEnd(offset >= pieceEnd ? baseEnd : Math.min(inBase, baseEnd));
    }

    /** Whether offsets in this text are offsets in the source. */
    boolean isSource() {
        return pieces == null;
    }

    Builder edit() {
        return new Builder(this);
    }

    /** Takes replacements in ascending order, and keeps the text between them. */
    static final class Builder {
        private static final int FIRST_CAPACITY = 512;

        private final MappedText base;
        private final StringBuilder out;
        private final Offsets starts = new Offsets();
        private final Offsets baseStarts = new Offsets();
        private final Offsets baseEnds = new Offsets();
        private int copied;

        private Builder(MappedText base) {
            this.base = base;
            this.copied = base.from;
            out = new StringBuilder(Math.min(FIRST_CAPACITY, base.to - base.from));
        }

        Builder replace(int from, int to, String replacement) {
            piece(copied, from, from - copied);
            out.append(base.text, copied, from);
            piece(from, to, replacement.length());
            out.append(replacement);
            copied = to;
            return this;
        }

        MappedText build() {
            if (copied == base.from && out.isEmpty()) {
                return base;
            }
            replace(base.to, base.to, "");
            MappedText built = new MappedText(out.toString(), 0, out.length(), this);
            // The text keeps this builder for its offsets alone.
            out.setLength(0);
            out.trimToSize();
            return built;
        }

        private void piece(int start, int end, int length) {
            if (length > 0) {
                starts.add(out.length());
                baseStarts.add(start);
                baseEnds.add(end);
            }
        }
    }
}
