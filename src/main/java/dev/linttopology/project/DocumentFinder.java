package dev.linttopology.project;

import dev.linttopology.facts.Mentions;
import dev.linttopology.facts.Prefilter;
import dev.linttopology.site.Manifest;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Parallel;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.read.Documents;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the documents of a file that mention something, and has them parsed. Safe for several threads. */
final class DocumentFinder {
    private final Project.Reading reading;
    private final FileRoles roles;
    private final Map<Mentions, Lookup> searches;

    /** A search that is no wider than the usual one need look only at the documents that the survey of a file found. */
    record Lookup(Prefilter prefilter, boolean isWithinUsual) {}

    /** The searches that have been set up are shared by all versions of a project. */
    DocumentFinder(Project.Reading reading, FileRoles roles, Map<Mentions, Lookup> searches) {
        this.reading = reading;
        this.roles = roles;
        this.searches = searches;
    }

    Map<Mentions, Lookup> searches() {
        return searches;
    }

    static boolean anyText(String text, Span document) {
        return true;
    }

    Manifest parse(ProjectFile file, Span document) {
        return file.manifest(document, reading.parser(), roles, true);
    }

    /**
     * Does a job for each such document, and hands on the results in order.
     *
     * @param test of a document's text, which is one more shortcut
     * @param keeps whether the documents stay in memory for the next question
     */
    <R> void visit(
            ProjectFile file,
            Mentions wanted,
            BiPredicate<String, Span> test,
            boolean keeps,
            Function<Manifest, R> job,
            Consumer<R> inOrder) {
        Lookup search = searches.computeIfAbsent(
                wanted,
                same -> new Lookup(new Prefilter(same), reading.usual().covers(same) && !same.wantsEverything()));
        boolean isNarrowed = reading.shortcuts() && search.isWithinUsual;
        if (isNarrowed && !file.isInteresting()) {
            return;
        }
        String text = (isNarrowed ? file.source() : file.peek()).text();
        List<Span> surveyed = isNarrowed ? file.surveyedIn(text) : null;
        List<Span> documents = surveyed != null
                ? surveyed
                : reading.shortcuts() ? search.prefilter.survey(text).documents() : Documents.split(text);
        Parallel.<Span, Optional<R>>inBatches(
                documents,
                span -> (surveyed == null || search.prefilter.wants(text, span))
                                && (!reading.shortcuts() || test.test(text, span))
                        ? Optional.of(job.apply(file.manifest(span, reading.parser(), roles, keeps)))
                        : Optional.empty(),
                result -> result.ifPresent(inOrder));
    }

    /** As {@link #collect}, but free to leave out the documents whose text lacks a word. */
    <R> List<R> collectHolding(
            List<ProjectFile> files, Mentions wanted, String word, Function<Manifest, Stream<R>> parts) {
        if (word.isEmpty() || !reading.shortcuts()) {
            return collect(files, wanted, DocumentFinder::anyText, parts);
        }
        return collect(
                files.stream().filter(file -> holds(file, word)).toList(),
                wanted,
                (text, document) ->
                        text.substring(document.start(), document.end()).contains(word),
                parts);
    }

    private static boolean holds(ProjectFile file, String word) {
        try {
            return file.peek().text().contains(word);
        } catch (InputException unreadable) {
            return false;
        }
    }

    /** Takes something out of each such document of some files. A file that cannot be read has none. */
    <R> List<R> collect(
            List<ProjectFile> files,
            Mentions wanted,
            BiPredicate<String, Span> test,
            Function<Manifest, Stream<R>> parts) {
        List<R> all = new ArrayList<>();
        Parallel.map(files, file -> {
                    List<R> inFile = new ArrayList<>(0);
                    try {
                        visit(
                                file,
                                wanted,
                                test,
                                true,
                                manifest -> parts.apply(manifest).toList(),
                                inFile::addAll);
                        return inFile;
                    } catch (InputException unreadable) {
                        return List.<R>of();
                    }
                })
                .forEach(all::addAll);
        return all;
    }
}
