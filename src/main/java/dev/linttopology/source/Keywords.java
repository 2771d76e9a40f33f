package dev.linttopology.source;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds any of many words in one pass. It samples three characters at a time, at a stride that is short enough for one
 * sample to fall inside every occurrence of a word. A table of the samples that each word can give says which words to
 * compare there, and for most samples there are none.
 */
public final class Keywords implements TextSearch {
    /** The least length of a word. */
    public static final int SHORTEST = 2;

    private static final int TABLE_SIZE = 1 << 13;
    private static final int RUN = 3;

    private final String[] words;
    private final int shortest;

    /** The offset of a run's last character, which is less than usual if some word is very short. */
    private final int runEnd;

    private final int stride;

    // An entry stands for the run at one offset of one word. Those of a slot are chained, and 0 ends a chain.
    private final char[] firstEntry = new char[TABLE_SIZE];
    private final char[] nextEntry;
    private final byte[] offsetOfEntry;

    /** One more character of the word, which rules out most false starts. */
    private final char[] checkOfEntry;

    /** The longer the shortest word, the faster the search. */
    public Keywords(Collection<String> wanted) {
        words = new LinkedHashSet<>(wanted).toArray(new String[0]);
        int length = Byte.MAX_VALUE;
        for (String word : words) {
            length = Math.min(length, word.length());
        }
        shortest = length;
        runEnd = Math.min(RUN, shortest) - 1;
        stride = Math.min(shortest - runEnd, Character.MAX_VALUE / (words.length + 1));
        nextEntry = new char[words.length * stride + 1];
        offsetOfEntry = new byte[nextEntry.length];
        checkOfEntry = new char[nextEntry.length];
        // The last to be chained is tried first: the word that starts earliest, and of those the first that was given.
        for (int offset = 0; offset < stride; offset++) {
            for (int index = words.length - 1; index >= 0; index--) {
                int slot = slot(words[index], offset);
                int entry = offset * words.length + index + 1;
                offsetOfEntry[entry] = (byte) offset;
                checkOfEntry[entry] = words[index].charAt(shortest - 1);
                nextEntry[entry] = firstEntry[slot];
                firstEntry[slot] = (char) entry;
            }
        }
    }

    @Override
    public int find(String text, int from, int to) {
        int lastStart = to - shortest;
        for (int run = from + stride - 1; run < lastStart + stride; run += stride) {
            for (int entry = firstEntry[slot(text, run)]; entry != 0; entry = nextEntry[entry]) {
                int start = run - offsetOfEntry[entry];
                if (start <= lastStart
                        && text.charAt(start + shortest - 1) == checkOfEntry[entry]
                        && text.startsWith(words[(entry - 1) % words.length], start)) {
                    return start;
                }
            }
        }
        return -1;
    }

    /** The first of the words that starts at the offset. */
    public @Nullable String wordAt(String text, int offset) {
        return Arrays.stream(words)
                .filter(word -> text.startsWith(word, offset))
                .findFirst()
                .orElse(null);
    }

    /** A hash of the sample that starts at an offset. */
    private int slot(String text, int start) {
        return (text.charAt(start) * 961 + text.charAt(start + runEnd / 2) * 31 + text.charAt(start + runEnd))
                & (TABLE_SIZE - 1);
    }
}
