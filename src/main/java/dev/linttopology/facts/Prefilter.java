package dev.linttopology.facts;

import dev.linttopology.source.Keywords;
import dev.linttopology.source.Lines;
import dev.linttopology.source.Offsets;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.Document;
import dev.linttopology.yaml.read.Documents;
import dev.linttopology.yaml.read.SharedTexts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Searches a file's text for the documents that can matter, so that the others need no parsing. */
public final class Prefilter {
    public static final String CRD = "CustomResourceDefinition";

    private final Mentions wanted;

    /**
     * What one pass over a file found.
     *
     * @param kinds the value of every kind field, at any depth, outside definitions
     */
    public record Survey(List<Span> documents, Set<String> kinds) {}

    /** A document with a comment that speaks to us is always wanted. */
    public Prefilter(Mentions wanted) {
        this.wanted = wanted.with(List.of(Document.DIRECTIVE), List.of());
    }

    public Survey survey(String text) {
        Keywords keywords = wanted.keywords();

        Offsets hits = new Offsets();
        Set<String> kinds = new HashSet<>(2);
        for (int at = keywords.find(text, 0, text.length()); at >= 0; at = keywords.find(text, at + 1, text.length())) {
            String kind = Mentions.kindAt(text, at);
            if (kind != null) {
                kinds.add(SharedTexts.of(kind));
            }
            if (CRD.equals(kind) && !wanted.wantsDefinitions() && Lines.column(text, at) == 0) {
                Span definition = Documents.around(text, at);
                if (isDefinition(text, definition)) {
                    hits.truncate(hits.floor(definition.start() - 1) + 1);
                    at = definition.end() - 1;
                }
            } else if (isHit(text, at, kind)) {
                hits.add(at);
            }
        }
        return new Survey(wanted.wantsEverything() ? Documents.split(text) : around(hits, text), kinds);
    }

    /** Whether a document is wanted that a wider search has found. */
    public boolean wants(String text, Span document) {
        if (!wanted.wantsDefinitions() && isDefinition(text, document)) {
            return false;
        }
        Keywords keywords = wanted.keywords();
        // A comment on the line of the marker counts for the document below it.
        int from = Lines.start(text, document.start());
        from = from == document.start() && from > 0 ? Lines.start(text, Lines.previousEnd(text, from)) : from;
        for (int at = keywords.find(text, from, document.end());
                at >= 0;
                at = keywords.find(text, at + 1, document.end())) {
            if (isHit(text, at, Mentions.kindAt(text, at))) {
                return true;
            }
        }
        return false;
    }

    private boolean isHit(String text, int at, @Nullable String kind) {
        return text.startsWith(Document.DIRECTIVE, at)
                || ((kind == null || wanted.kinds().contains(kind)) && !Mentions.isAside(text, at));
    }

    private static List<Span> around(Offsets hits, String text) {
        List<Span> documents = new ArrayList<>();
        for (int index = 0; index < hits.size(); index++) {
            int hit = hits.get(index);
            if (documents.isEmpty() || documents.get(documents.size() - 1).end() <= hit) {
                documents.add(Documents.around(text, hit));
            }
        }
        return documents;
    }

    /** Whether a document is a CustomResourceDefinition, whose schema names placement fields without placing anything. */
    public static boolean isDefinition(String text, Span span) {
        for (int line = span.start(); line < span.end(); line = Lines.next(text, line)) {
            String kind = Mentions.kindAt(text, line);
            if (kind != null) {
                return kind.equals(CRD);
            }
        }
        return false;
    }
}
