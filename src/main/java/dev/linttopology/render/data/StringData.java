package dev.linttopology.render.data;

import dev.linttopology.render.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A string.
 *
 * @param parts its parts with their own origins, of which some may be unknown; null if all of it stems from its origin
 */
public record StringData(
        String value, Origin origin, @Nullable TracedText parts) implements Data {
    public StringData(TracedText traced, Origin origin) {
        this(traced.text(), origin, traced);
    }

    public static StringData of(String text, Origin origin) {
        return new StringData(text, origin, null);
    }

    public TracedText traced() {
        return parts != null ? parts : TracedText.of(value, origin);
    }

    @Override
    public @Nullable String scalarText() {
        return isKnown() ? value : null;
    }

    @Override
    public boolean isKnown() {
        return parts == null || parts.isKnown();
    }
}
