package dev.linttopology.render.helm;

import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.StringData;
import dev.linttopology.render.data.YamlPrinter;
import dev.linttopology.render.template.Script;
import dev.linttopology.render.template.Template;
import dev.linttopology.source.TextSearch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Tells the templates of a release that can print something wanted from those that need not be evaluated. */
final class Relevance {
    private final TextSearch wanted;
    private final Outlines outlines;
    private final Map<String, Template> named;
    private final IdentityHashMap<Data, Boolean> holders = new IdentityHashMap<>();

    Relevance(Outlines outlines, Map<String, Template> named) {
        this.wanted = outlines.wanted;
        this.outlines = outlines;
        this.named = named;
    }

    boolean matters(Script.Part file, Data values) {
        String text = file.text();
        if (wanted == TextSearch.EVERYTHING
                || text.contains("kind: {{")
                || !(text.contains("\nkind: ") || text.startsWith("kind: "))
                || PlacementKeys.isWorkload(text)) {
            // What it prints is decided elsewhere, or holds a pod, even if its helper is missing.
            return true;
        }
        Set<Script.Part> seen = new HashSet<>(Set.of(file));
        Deque<Script.Part> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            TemplateOutline outline = outlines.of(pending.pop());
            if (outline.matters()) {
                return true;
            }
            for (String path : outline.values()) {
                Data value = values.at(StringUtils.split(path, '.'));
                if (value != null && holdsWanted(value, 0)) {
                    return true;
                }
            }
            for (String name : outline.calls()) {
                Template called = named.get(name);
                if (called != null && seen.add(called.part())) {
                    pending.push(called.part());
                }
            }
        }
        return false;
    }

    private boolean holdsWanted(Data value, int depth) {
        if (value instanceof StringData string) {
            return string.value().indexOf(':') > 0 && wanted.occursIn(string.value());
        }
        if (value.entries().isEmpty() && value.items().isEmpty()) {
            return false;
        }
        Boolean known = holders.get(value);
        if (known != null || depth > YamlPrinter.MAX_DEPTH) {
            return known == null || known;
        }
        boolean holds = value.entries().stream()
                        .anyMatch(entry -> wanted.occursIn(
                                        entry.name() + ": " + entry.value().text() + "\n")
                                || holdsWanted(entry.value(), depth + 1))
                || value.items().stream().anyMatch(item -> holdsWanted(item, depth + 1));
        holders.put(value, holds);
        return holds;
    }
}
