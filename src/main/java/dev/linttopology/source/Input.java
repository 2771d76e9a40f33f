package dev.linttopology.source;

import static java.util.Objects.requireNonNull;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file, or text that came another way, under the name that the user would type. */
public final class Input {
    private final String name;
    private final @Nullable Path path;
    private final byte @Nullable [] content;
    private boolean stray;
    private boolean piped;

    private Input(String name, @Nullable Path path, byte @Nullable [] content) {
        this.name = name;
        this.path = path;
        this.content = content;
    }

    /** A file at an absolute, normalized path. */
    public static Input file(String name, Path path) {
        return new Input(name, path, null);
    }

    /** Content that is not on disk; the path, if any, is where it would be. */
    public static Input of(String name, @Nullable Path path, byte[] content) {
        return new Input(name, path, content);
    }

    public static Input stream(String name, @Nullable Path path, InputStream stream) {
        try {
            byte[] content = stream.readNBytes(Source.MAX_BYTES + 1);
            refuseOverLimit(content.length);
            Input input = of(name, path, content);
            input.piped = true;
            return input;
        } catch (IOException e) {
            throw InputException.of("read", e);
        }
    }

    /** A file that a walk reached through a symbolic link that leads out of the git work tree. It is never rewritten. */
    static Input stray(String name, Path path) {
        Input input = file(name, path);
        input.stray = true;
        return input;
    }

    /** The same file under another name. */
    Input named(String other) {
        if (other.equals(name)) {
            return this;
        }
        Input input = new Input(other, path, content);
        input.stray = stray;
        return input;
    }

    /** Whether it came through a pipe, so that its new text goes to standard output. */
    public boolean isPiped() {
        return piped;
    }

    public boolean isStray() {
        return stray;
    }

    public String name() {
        return name;
    }

    public @Nullable Path path() {
        return path;
    }

    public boolean isOnDisk() {
        return content == null;
    }

    /** What tells this input from every other of a run. */
    public String id() {
        return path == null ? name : path.toString();
    }

    public byte[] bytes() {
        if (content != null) {
            return content;
        }
        // The old stream takes half the time of a channel for a small file.
        try (FileInputStream stream = new FileInputStream(requireNonNull(path).toFile())) {
            byte[] bytes = new byte[refuseOverLimit(stream.available())];
            int length = stream.readNBytes(bytes, 0, bytes.length);
            return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
        } catch (IOException e) {
            throw InputException.of("read", e);
        }
    }

    private static int refuseOverLimit(int size) {
        if (size > Source.MAX_BYTES) {
            throw new InputException(
                    "larger than the limit of " + (Source.MAX_BYTES >> 20) + " MiB; split it or exclude it");
        }
        return size;
    }
}
