package dev.linttopology.render;

import dev.linttopology.source.Source;
import dev.linttopology.source.Span;

/** The text that someone wrote, from which a part of a build comes. */
public record Origin(Source source, int start, int end) {
    public Origin(Source source, Span span) {
        this(source, span.start(), span.end());
    }

    public Span span() {
        return new Span(start, end);
    }
    /** Equal for two origins in the same file, whichever copy of its text each of them holds. */
    public String fileId() {
        return source.input().id();
    }
}
