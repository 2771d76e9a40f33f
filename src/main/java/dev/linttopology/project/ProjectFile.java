package dev.linttopology.project;

import static java.util.Objects.requireNonNullElseGet;

import dev.linttopology.facts.Prefilter;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.ManifestParser;
import dev.linttopology.source.FileTree;
import dev.linttopology.source.Input;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import dev.linttopology.source.WeakLazy;
import dev.linttopology.yaml.read.Documents;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One file in view. Its text is kept only if it holds something of interest. A document is kept while something refers to
 * it, or for good if it was asked for that way. A huge file keeps none for good, since its trees take ten times its size.
 */
final class ProjectFile {
    private static final int HUGE = 16 << 20;
    private static final Set<String> NODE_KINDS = Set.of("Node", "NodeList", "List");
    private static final Set<String> DEFINITION_KINDS = Set.of(Prefilter.CRD);

    private final FileTree tree;
    private final Input input;

    private volatile @Nullable Source source;
    private Set<String> kinds = Set.of();
    /** The documents that the survey found; null if the file could not be read. */
    private @Nullable List<Span> surveyed;

    private int surveyedLength;
    private @Nullable Map<Integer, WeakLazy<Manifest>> parsed;
    private volatile @Nullable FileRole role;
    private volatile @Nullable List<Span> documents;

    /** How long a parsed document stays in memory. */
    enum Keeping {
        FOR_GOOD,
        WHILE_HELD
    }

    private ProjectFile(FileTree tree, Input input) {
        this.tree = tree;
        this.input = input;
    }

    /**
     * Searches a file. One that cannot be read now fails again, and is reported, when its text is asked for. Of the files
     * that are only in view, few are read a second time, so their text is not kept.
     */
    static ProjectFile survey(FileTree tree, Input input, boolean isGiven, Prefilter prefilter) {
        try {
            ProjectFile file = of(tree, isGiven ? tree.read(input) : Source.read(input), prefilter);
            file.source = isGiven && file.isInteresting() ? file.source : null;
            return file;
        } catch (InputException | OutOfMemoryError later) {
            return new ProjectFile(tree, input);
        }
    }

    static ProjectFile of(FileTree tree, Source source, Prefilter prefilter) {
        ProjectFile file = new ProjectFile(tree, source.input());
        Prefilter.Survey survey = prefilter.survey(source.text());
        file.source = source;
        file.kinds = Set.copyOf(survey.kinds());
        file.surveyedLength = source.text().length();
        file.surveyed = List.copyOf(survey.documents());
        return file;
    }

    Input input() {
        return input;
    }

    Set<String> kinds() {
        return kinds;
    }

    boolean holdsOnlyNodes() {
        return kinds.contains("Node") && NODE_KINDS.containsAll(kinds);
    }

    boolean holdsOnlyDefinitions() {
        return kinds.equals(DEFINITION_KINDS);
    }

    /** Whether the survey found a document that it was looking for. */
    boolean isInteresting() {
        return surveyed == null || !surveyed.isEmpty();
    }

    /** The documents that the survey found, of which a narrower search need look at no others. Null if the survey failed, or if the file has been saved since. */
    @Nullable
    List<Span> surveyedIn(String text) {
        return text.length() == surveyedLength ? surveyed : null;
    }

    /** The text, without keeping it for later. */
    Source peek() {
        Source kept = source;
        return kept != null ? kept : tree.read(input);
    }

    Source source() {
        Source kept = source;
        return kept != null ? kept : keep();
    }

    private synchronized Source keep() {
        Source kept = peek();
        source = kept;
        return kept;
    }

    /** The document that holds an offset, or that follows the marker on whose line it stands. */
    Span documentAt(int offset) {
        List<Span> all = documents;
        if (all == null) {
            all = Documents.split(source().text());
            documents = all;
        }
        int found = Collections.binarySearch(all, new Span(offset, offset), Comparator.comparingInt(Span::end));
        return all.get(Math.min(all.size() - 1, found >= 0 ? found + 1 : -found - 1));
    }

    Manifest manifest(Span span, ManifestParser parser, FileRoles roles, Keeping keeping) {
        FileRole own = requireNonNullElseGet(role, () -> roles.of(input.path()));
        role = own;
        Source text = source();
        WeakLazy<Manifest> manifest = manifestAt(span.start(), () -> parser.parse(text, span, own));
        return keeping == Keeping.FOR_GOOD && !isHuge(text) ? manifest.keep() : manifest.get();
    }

    private synchronized WeakLazy<Manifest> manifestAt(int start, Supplier<Manifest> parse) {
        if (parsed == null) {
            parsed = new HashMap<>(2);
        }
        return parsed.computeIfAbsent(start, same -> new WeakLazy<>(parse));
    }

    static boolean isHuge(Source source) {
        return source.text().length() > HUGE;
    }
}
