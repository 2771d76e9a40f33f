package dev.linttopology.project;

import dev.linttopology.placement.Names;
import dev.linttopology.source.Lazy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * An index of the documents in view that is made whole only if it is asked much. Most runs ask for a few names, and
 * searching the text for each costs far less than parsing every document.
 */
final class GradualIndex<I> {
    private static final int MOST_SEARCHES = 24;

    private final Function<String, I> maker;
    private final Map<String, Lazy<I>> byWord = new ConcurrentHashMap<>();

    /** The maker indexes the documents whose text holds a word, and perhaps more. Every text holds the empty word. */
    GradualIndex(Function<String, I> maker) {
        this.maker = maker;
    }

    I whole() {
        return of("");
    }

    /** An index with at least the documents that hold a word. */
    I holding(String word) {
        boolean isWorthIt = !byWord.containsKey("") && (byWord.size() < MOST_SEARCHES || byWord.containsKey(word));
        // YAML must escape or quote some characters, so the text may spell a word that has them in another way.
        return of(isWorthIt && Names.isLabelValue(word) ? word : "");
    }

    private I of(String word) {
        return byWord.computeIfAbsent(word, same -> new Lazy<>(() -> maker.apply(same)))
                .get();
    }
}
