package dev.linttopology.render.helm;

import dev.linttopology.render.ChartFacts;
import dev.linttopology.render.Gap;
import dev.linttopology.render.Origin;
import dev.linttopology.render.data.TracedText;
import dev.linttopology.source.Keywords;
import dev.linttopology.source.Lines;
import dev.linttopology.source.Span;
import dev.linttopology.source.TextSearch;
import dev.linttopology.yaml.Container;
import dev.linttopology.yaml.Document;
import dev.linttopology.yaml.Mapping;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.Problem;
import dev.linttopology.yaml.Scalar;
import dev.linttopology.yaml.read.DocumentReader;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where probes have landed in one printed document. */
final class Landings {
    private static final TextSearch WORDS =
            new Keywords(List.of(Probe.MARKER, "nodeSelector", "ffinity:", "tolerations", "topologySpread"));
    /** No probe is printed on more lines than these before its marker. */
    private static final int MOST_LINES = 8;

    private final TracedText document;
    private final String text;
    private final Collection<Probe> probes;
    private final List<ChartFacts.Landing> found;

    Landings(TracedText document, Collection<Probe> probes, List<ChartFacts.Landing> found) {
        this.document = document;
        this.text = document.text();
        this.probes = probes;
        this.found = found;
    }

    /** Adds the landings, or tells why the document is not YAML; that is {@code REFUSED_PLACEMENT} if it is within a placement field. */
    @Nullable
    Gap find(Origin template) {
        if (!WORDS.occursIn(text)) {
            return null;
        }
        Document read = DocumentReader.readBuilt(text, new Span(0, text.length()), WORDS, true);
        for (Node root : read.roots()) {
            visit(root, root, null);
        }
        for (Problem problem : read.problems()) {
            // A problem with YAML inside a string leaves the document readable.
            if (read.roots().isEmpty() && problem.kind() != Problem.Kind.LIMIT) {
                String message = "what the template prints is not YAML: "
                        + problem.message().replaceFirst("^the template does not read as YAML: ", "");
                Origin blamed = Refusals.placementBefore(document, problem.offset());
                return blamed != null
                        ? new Gap(Gap.Kind.REFUSED_PLACEMENT, blamed, "", message, "")
                        : new Gap(Gap.Kind.MISSING_OBJECTS, printerOfMarker(template), "", message, "");
            }
        }
        return null;
    }

    private Origin printerOfMarker(Origin template) {
        int marker = text.indexOf(Probe.MARKER);
        List<Origin> printers = marker < 0 ? List.of() : document.printersAt(marker);
        return printers.isEmpty()
                ? template
                : Refusals.nearest(printers, document.printersAt(0).size());
    }

    /** The twin is the other one of the nearest two entries above this node that have the same key. */
    private void visit(Node node, Node root, @Nullable Node twin) {
        String word =
                node.name().startsWith(Probe.MARKER) ? node.name() : node instanceof Scalar scalar ? scalar.text() : "";
        for (Probe probe : word.startsWith(Probe.MARKER) ? probes : List.<Probe>of()) {
            if (probe.marker().equals(word)
                    && word.equals(node.name()) == probe.field().equals("nodeSelector")) {
                note(probe, node, root, twin);
            }
        }
        if (node instanceof Container container && !container.isFolded()) {
            List<Node> overwritten = node instanceof Mapping mapping ? mapping.overwritten() : List.of();
            for (Node child : node.children()) {
                Node nearest = twin;
                for (int index = overwritten.size() - 1; index >= 0; index--) {
                    Node lost = overwritten.get(index);
                    nearest =
                            lost.name().equals(child.name()) && !lost.children().isEmpty() ? lost : nearest;
                }
                visit(child, root, nearest);
            }
            overwritten.forEach(lost -> visit(lost, root, node.get(lost.name())));
        }
    }

    private void note(Probe probe, Node marker, Node root, @Nullable Node twin) {
        Node holder = marker;
        for (int level = 0; level < probe.depth() && holder != null; level++) {
            holder = holder.parent();
        }
        if (holder == null) {
            return;
        }
        String name = probe.field().substring(probe.field().lastIndexOf('.') + 1);
        Scalar key = holder.key();
        Span ownKey = holder.name().equals(name) && key != null ? key.span() : keyAbove(marker.slotStart(), name);
        boolean isBeside = ownKey != null && !holder.name().equals(name) && !isUnder(marker, ownKey);
        Origin at = document.originOf(ownKey != null ? ownKey : key != null ? key.span() : marker.span());
        Origin other = twin == null || twin.key() == null || !PlacementKeys.occurIn(twin.name())
                ? null
                : document.originOf(twin.key().span());
        if (at != null && !Probe.holds(at)) {
            found.add(new ChartFacts.Landing(
                    probe.option(),
                    probe.field(),
                    at,
                    "",
                    root.text("kind"),
                    holder.path(),
                    isBeside,
                    other == null || Probe.holds(other) ? null : other));
        }
    }

    private static boolean isUnder(Node node, Span key) {
        return Stream.iterate(node, Objects::nonNull, Node::parent)
                .anyMatch(above -> above.key() != null && above.key().span().equals(key));
    }

    /** The key with this name, if it has a line to itself and only lines of the probe stand between it and an offset. */
    private @Nullable Span keyAbove(int offset, String name) {
        int line = Lines.start(text, offset);
        for (int count = 0; count < MOST_LINES && line > 0; ) {
            line = Lines.start(text, text.startsWith("\r\n", line - 2) ? line - 2 : line - 1);
            int start = Lines.skipBlanks(text, line);
            String content = text.substring(start, Math.max(start, Lines.end(text, line)))
                    .strip();
            if (content.equals(name + ":")) {
                return new Span(start, start + name.length());
            }
            count += content.isEmpty() ? 0 : 1;
            if (name.equals("nodeSelector") && !content.isEmpty()) {
                return null;
            }
        }
        return null;
    }
}
