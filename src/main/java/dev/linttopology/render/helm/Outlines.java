package dev.linttopology.render.helm;

import dev.linttopology.render.template.Script;
import dev.linttopology.source.Span;
import dev.linttopology.source.TextSearch;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What a run wants templates to print, and the outlines of all its templates. Safe for several threads. */
final class Outlines {
    final TextSearch wanted;

    private final Map<Extent, TemplateOutline> known = new ConcurrentHashMap<>();

    /** Stands for a part of a script without keeping its parsed form in memory. */
    private record Extent(String text, Span span) {}

    Outlines(TextSearch wanted) {
        this.wanted = wanted;
    }

    TemplateOutline of(Script.Part part) {
        return known.computeIfAbsent(new Extent(part.text(), part.extent()), same -> TemplateOutline.of(part, wanted));
    }
}
