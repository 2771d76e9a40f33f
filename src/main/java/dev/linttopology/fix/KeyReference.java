package dev.linttopology.fix;

import static java.util.Objects.requireNonNull;

import dev.linttopology.facts.Prefilter;
import dev.linttopology.project.Project;
import dev.linttopology.project.WrittenNodes;
import dev.linttopology.render.Origin;
import dev.linttopology.site.Keyed;
import dev.linttopology.site.Manifest;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.Input;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Keywords;
import dev.linttopology.source.Lines;
import dev.linttopology.source.Parallel;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One place in view that holds a label or taint key.
 *
 * @param site the use of the key that was read there; null in a script, a schema, a test or any other text
 */
record KeyReference(String key, Origin origin, @Nullable Keyed site) {
    private static final Pattern COMMENT_OPENING = Pattern.compile("\\{\\{-? ?/\\*");
    private static final int LONGEST_COMMENT = 500;
    private static final List<String> PROSE = List.of(
            ".md",
            ".markdown",
            ".mdx",
            ".rst",
            ".adoc",
            ".txt",
            ".html",
            ".md.gotmpl",
            ".log",
            "CHANGELOG",
            "README",
            "description");

    /** Finds some keys in some of the files in view. Comments, prose, definitions, binary files and our own files hold nothing that could break. */
    static List<KeyReference> find(
            Set<String> keys, Predicate<Input> searched, Project project, Predicate<Source> isOurs) {
        if (keys.isEmpty()) {
            return List.of();
        }
        Map<String, String> keyBySpelling = new HashMap<>();
        for (String key : keys) {
            // A key without a prefix is an ordinary word, unless it ends a path to a selector.
            String word = key.contains("/") ? key : "Selector." + key;
            Stream.of(KeySpelling.values())
                    .forEach(spelling -> keyBySpelling.put(key.contains("/") ? spelling.of(key) : word, key));
        }
        Keywords search = new Keywords(keyBySpelling.keySet().stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .toList());
        List<KeyReference> all = new ArrayList<>();
        Parallel.map(project.inputs().stream().filter(searched).toList(), input -> {
                    try {
                        Source source = isProse(input.name())
                                        && (input.path() == null
                                                || !project.builds().isPatch(input.path()))
                                ? null
                                : project.read(input);
                        boolean holds = source != null
                                && search.occursIn(source.text())
                                && source.text().indexOf('\0') < 0
                                && !isOurs.test(source);
                        return holds
                                ? in(project.own(requireNonNull(source)), search, keyBySpelling, project)
                                : List.<KeyReference>of();
                    } catch (InputException unreadable) {
                        return List.<KeyReference>of();
                    }
                })
                .forEach(all::addAll);
        return all;
    }

    private static List<KeyReference> in(
            Source source, Keywords search, Map<String, String> keyBySpelling, Project project) {
        String text = source.text();
        Path path = source.input().path();
        boolean yaml = path == null
                || FileNames.isManifest(FileNames.last(path))
                || project.builds().isPatch(path);
        Map<Manifest, NavigableMap<Integer, Keyed>> sites = new HashMap<>();
        List<KeyReference> found = new ArrayList<>();
        BitSet templateComments = templateCommentsIn(text);
        for (int at = search.find(text, 0, text.length()); at >= 0; at = search.find(text, at + 1, text.length())) {
            String spelling = requireNonNull(search.wordAt(text, at));
            Origin origin = new Origin(source, new Span(at, at + spelling.length()));
            if (isPartOfLongerKey(text, origin.span()) || templateComments.get(at) || isInLineComment(text, at)) {
                continue;
            }
            Manifest manifest = yaml ? project.manifestAt(origin) : null;
            Map.Entry<Integer, Keyed> before = manifest == null
                    ? null
                    : sites.computeIfAbsent(manifest, KeyReference::sitesIn).floorEntry(at);
            Keyed site = before != null && before.getValue().span().end() > at ? before.getValue() : null;
            if (site != null || manifest == null || !isInert(manifest, origin.span())) {
                found.add(new KeyReference(requireNonNull(keyBySpelling.get(spelling)), origin, site));
            }
        }
        return found;
    }

    /** By the name of a file, or of the field that holds a text. */
    static boolean isProse(String name) {
        return PROSE.stream().anyMatch(name::endsWith);
    }

    private static boolean isPartOfLongerKey(String text, Span span) {
        return span.end() < text.length()
                && (Character.isLetterOrDigit(text.charAt(span.end())) || text.charAt(span.end()) == '-');
    }

    private static BitSet templateCommentsIn(String text) {
        BitSet comments = new BitSet();
        Matcher opening = COMMENT_OPENING.matcher(text);
        for (int at = text.indexOf("{{"); at >= 0; at = text.indexOf("{{", at + 1)) {
            int end = opening.region(at, text.length()).lookingAt() ? text.indexOf("*/", opening.end()) : at;
            if (end < 0) {
                break;
            }
            comments.set(at, end);
            at = end;
        }
        return comments;
    }

    private static boolean isInLineComment(String text, int offset) {
        String near = text.substring(Math.max(0, offset - LONGEST_COMMENT), offset);
        String before = near.substring(Lines.start(near, near.length())).stripLeading();
        return before.startsWith("//") || before.startsWith("#") || before.contains(" # ");
    }

    /** Whether the text is a definition, prose or the API server's own record, which nobody depends on. */
    private static boolean isInert(Manifest manifest, Span span) {
        if (Prefilter.isDefinition(manifest.source().text(), manifest.document().span())) {
            return true;
        }
        for (Node node = WrittenNodes.scalarAt(manifest, span); node != null; node = node.parent()) {
            if (node.isServerText() || isProse(node.name())) {
                return true;
            }
        }
        return false;
    }

    private static NavigableMap<Integer, Keyed> sitesIn(Manifest manifest) {
        NavigableMap<Integer, Keyed> sites = new TreeMap<>();
        for (String type : List.of("label", "toleration", "taint")) {
            manifest.sites(type, Keyed.class)
                    .forEach(site -> sites.put(site.span().start(), site));
        }
        return sites;
    }
}
