package dev.linttopology.yaml.read;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Lets the keys and values that every manifest repeats be one string each. Unlike {@link String#intern}, it never grows
 * and makes no native call.
 */
public final class SharedTexts {
    private static final int MAX_LENGTH = 64;
    private static final int MISSES_PER_WRITE = 16;
    // Threads may overwrite each other's entries, which only costs a copy.
    private static final @Nullable String[] LATEST = new String[1 << 12];

    private SharedTexts() {}

    public static String of(String text) {
        if (text.length() > MAX_LENGTH) {
            return text;
        }
        int slot = text.hashCode() & (LATEST.length - 1);
        String known = LATEST[slot];
        if (known != null && known.equals(text)) {
            return known;
        }
        // Most texts that miss are never seen again, and a write makes the other cores fetch that part of the table
        // anew.
        if (known == null || ThreadLocalRandom.current().nextInt(MISSES_PER_WRITE) == 0) {
            LATEST[slot] = text;
        }
        return text;
    }
}
