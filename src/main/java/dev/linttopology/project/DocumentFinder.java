package dev.linttopology.project;

import dev.linttopology.facts.Mentions;
import dev.linttopology.facts.Prefilter;
import dev.linttopology.site.Manifest;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Keywords;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Parallel;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.read.Documents;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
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

    /** A document that may not have been parsed yet. */
    record Located(ProjectFile file, String text, Span span) {}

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
        return file.manifest(document, reading.parser(), roles, ProjectFile.Keeping.FOR_GOOD);
    }

    /**
     * Does a job for each such document, and hands on the results in order.
     *
     * @param test of a document's text, which is one more shortcut
     */
    <R> void visit(
            ProjectFile file,
            Mentions wanted,
            BiPredicate<String, Span> test,
            ProjectFile.Keeping keeping,
            Function<Manifest, R> job,
            Consumer<R> inOrder) {
        visitTexts(
                file,
                wanted,
                found -> !reading.shortcuts() || test.test(found.text, found.span)
                        ? Optional.of(job.apply(file.manifest(found.span, reading.parser(), roles, keeping)))
                        : Optional.empty(),
                inOrder);
    }

    private <R> void visitTexts(
            ProjectFile file, Mentions wanted, Function<Located, Optional<R>> job, Consumer<R> inOrder) {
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
                span -> surveyed == null || search.prefilter.wants(text, span)
                        ? job.apply(new Located(file, text, span))
                        : Optional.empty(),
                result -> result.ifPresent(inOrder));
    }

    /** Gives, for any word, what {@link #collect} does, but is free to leave out the documents whose text lacks the word. */
    <R> Function<String, List<R>> collector(
            List<ProjectFile> files, Mentions wanted, Function<Manifest, Stream<R>> parts) {
        Lazy<List<Located>> all =
                new Lazy<>(() -> fromEach(files, (file, into) -> visitTexts(file, wanted, Optional::of, into)));
        return word -> {
            if (word.length() < Keywords.SHORTEST || !reading.shortcuts()) {
                return collect(files, wanted, DocumentFinder::anyText, parts);
            }
            Keywords search = new Keywords(List.of(word));
            return all.get().stream()
                    .filter(found -> search.find(found.text, found.span.start(), found.span.end()) >= 0)
                    .flatMap(found -> parts.apply(parse(found.file, found.span)))
                    .toList();
        };
    }

    /** Takes something out of each such document of some files. A file that cannot be read has none. */
    <R> List<R> collect(
            List<ProjectFile> files,
            Mentions wanted,
            BiPredicate<String, Span> test,
            Function<Manifest, Stream<R>> parts) {
        return fromEach(
                files,
                (file, into) -> visit(
                        file,
                        wanted,
                        test,
                        ProjectFile.Keeping.FOR_GOOD,
                        manifest -> parts.apply(manifest).toList(),
                        found -> found.forEach(into)));
    }

    /** Does a job for each file on all cores. One that cannot be read gives nothing. */
    static <R> List<R> fromEach(List<ProjectFile> files, BiConsumer<ProjectFile, Consumer<R>> job) {
        List<R> all = new ArrayList<>();
        Parallel.map(files, file -> {
                    List<R> inFile = new ArrayList<>(0);
                    try {
                        job.accept(file, inFile::add);
                        return inFile;
                    } catch (InputException unreadable) {
                        return List.<R>of();
                    }
                })
                .forEach(all::addAll);
        return all;
    }
}
