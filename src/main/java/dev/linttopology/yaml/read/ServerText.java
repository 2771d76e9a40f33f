package dev.linttopology.yaml.read;

import dev.linttopology.source.Lines;
import dev.linttopology.source.TextSearch;
import dev.linttopology.yaml.Container;
import dev.linttopology.yaml.Mapping;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.Nodes;
import dev.linttopology.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;

/**
 * The parts of a dump that the API server and kubectl wrote. They are most of its bulk and nobody's to fix, so they stay
 * in the tree, where the editor and the verifier see them, but are parsed only if something looks inside.
 */
final class ServerText {
    private ServerText() {}

    static boolean isNamedBy(Node entry, List<Node> earlier) {
        return switch (entry.name()) {
            case "managedFields", "kubectl.kubernetes.io/last-applied-configuration" -> true;
            case "status" -> has(earlier, "metadata") && (has(earlier, "kind") || has(earlier, "spec"));
            default -> false;
        };
    }

    private static boolean has(List<Node> entries, String name) {
        return entries.stream().anyMatch(entry -> entry.name().equals(name));
    }

    /**
     * Flags an entry, and folds it if it is a container. Anchors, aliases and a template's holes tie it to the rest of
     * the document, which is then no dump. Its nodes are let go if its text can be parsed again by itself.
     */
    static Node setAside(Node entry, String source, TemplateMask template, boolean hasReferences) {
        Nodes.markServerText(entry);
        if (!(entry instanceof Container parsed) || hasReferences || template.hasHole(0, source.length())) {
            return entry;
        }
        Container folded = emptyCopyOf(parsed);
        Nodes.markServerText(folded);
        if (template.isVerbatim(parsed.slotStart(), parsed.end())) {
            Nodes.setUnfold(folded, () -> parseAgain(folded, source));
        } else {
            Nodes.setUnfold(folded, () -> Nodes.takeOver(folded, parsed));
        }
        return folded;
    }

    private static Container emptyCopyOf(Container parsed) {
        Container copy = parsed instanceof Mapping ? new Mapping(parsed.isFlow()) : new Sequence(parsed.isFlow());
        Nodes.setStart(copy, parsed.start());
        Nodes.setEnd(copy, parsed.end());
        Nodes.setKey(copy, parsed.key());
        Nodes.setGuard(copy, parsed.guard());
        return copy;
    }

    /** The entries are folded in their turn, so that reading a node's allocatable does not keep its list of images. */
    private static void parseAgain(Container folded, String source) {
        // A block needs its first line's indentation, and its last line's break in case it ends in a block scalar.
        int from = folded.isFlow() ? folded.start() : Lines.start(source, folded.start());
        int to = folded.isFlow() ? folded.end() : Lines.next(source, folded.end());
        try {
            Container parsed =
                    parse(source, TemplateMask.none(MappedText.of(source).slice(from, to)));
            List<Node> children = new ArrayList<>();
            for (Node child : parsed.children()) {
                if (child.key() != null && child instanceof Container inner && !inner.isFolded()) {
                    Container later = emptyCopyOf(inner);
                    Nodes.setUnfold(later, () -> parseAgain(later, source));
                    children.add(later);
                } else {
                    children.add(child);
                }
            }
            Nodes.adopt(parsed, children);
            Nodes.takeOver(folded, parsed);
        } catch (ProblemException e) {
            Nodes.openIf(folded, true);
        }
    }

    private static Container parse(String source, TemplateMask text) {
        try {
            BlockFolder folder = new BlockFolder(text, LineShape.scan(text.masked(), TextSearch.NOTHING), false);
            if (!folder.folds().isEmpty()
                    && new Composer(source, folder.shortened(), text, folder.folds()).compose()
                            instanceof Container root) {
                return root;
            }
        } catch (ProblemException e) {
            // The whole text is tried next, with the repairs that kubectl's dialect may need.
        }
        return (Container) KubectlQuirks.parse(source, text.masked(), text).get(0);
    }
}
