package dev.linttopology.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The decoded text of an input. A byte order mark stays in the text, so that writing it back keeps it. */
public final class Source {
    public static final int MAX_BYTES = 128 << 20;
    private static final char REPLACEMENT = (char) 0xFFFD;

    private static final ByteOrderMark[] MARKS = {
        ByteOrderMark.UTF_32BE, ByteOrderMark.UTF_32LE, ByteOrderMark.UTF_16BE, ByteOrderMark.UTF_16LE
    };

    private final Input input;
    private final String text;
    private final Charset charset;
    private final boolean lossless;
    private @Nullable LineIndex lines;

    private Source(Input input, String text, Charset charset, boolean lossless) {
        this.lossless = lossless;
        this.input = input;
        this.text = text;
        this.charset = charset;
    }

    public static Source read(Input input) {
        return decode(input, input.bytes());
    }

    /** For a file that the whole run depends on, whose error must name it. */
    public static Source readNamed(Input input) {
        try {
            return read(input);
        } catch (InputException e) {
            throw new InputException(input.name() + ": " + e.reason(), e);
        }
    }

    public static Source of(String name, String text) {
        return read(Input.of(name, null, text.getBytes(UTF_8)));
    }

    public static Source ofText(Input input, String text) {
        return new Source(input, text, UTF_8, true);
    }

    private static Source decode(Input input, byte[] bytes) {
        try (BOMInputStream marked = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(MARKS)
                .get()) {
            Charset charset = Charsets.toCharset(marked.getBOMCharsetName(), UTF_8);
            String text = new String(bytes, charset);
            boolean plain = charset.equals(UTF_8) && text.indexOf(REPLACEMENT) < 0;
            return new Source(input, text, charset, plain || Arrays.equals(text.getBytes(charset), bytes));
        } catch (IOException e) {
            throw InputException.of("read", e);
        }
    }

    /** The same text, as that of another input for the same file. */
    Source as(Input other) {
        return other == input ? this : new Source(other, text, charset, lossless);
    }

    public Source withText(String changed) {
        return new Source(input, changed, charset, lossless);
    }

    public Input input() {
        return input;
    }

    public String name() {
        return input.name();
    }

    public String text() {
        return text;
    }

    public byte[] encode() {
        return text.getBytes(charset);
    }

    /** False where a byte did not decode, so that writing the text back would change it. */
    public boolean isLossless() {
        return lossless;
    }

    public Position position(int offset) {
        if (lines == null) {
            lines = new LineIndex(text);
        }
        return lines.position(offset);
    }

    /** {@code name:line:column}, as an error message starts. */
    public String locate(int offset) {
        Position position = position(offset);
        return name() + ":" + position.line() + ":" + position.column();
    }
}
