package dev.linttopology.yaml.read;

import dev.linttopology.source.Lines;
import dev.linttopology.yaml.Container;
import dev.linttopology.yaml.Mapping;
import dev.linttopology.yaml.Nodes;
import dev.linttopology.yaml.Sequence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shortens a document before it is parsed, by folding each indented block that holds no keyword. A folded block is
 * still parsed if anything looks inside. Strict folding takes only what {@link LineShape} can vouch for, so that it hides
 * no syntax error. Lenient folding is for a template that did not parse: it leaves out the parts that are not YAML.
 */
final class BlockFolder {
    /** The body of an entry, left out of the text for the parser. */
    record Fold(MappedText body, boolean sequence, int keyEnd, int next) {
        Container container(String source, TemplateMask template) {
            Container container = sequence ? new Sequence(false) : new Mapping(false);
            Nodes.setStart(container, body.sourceStart(Lines.skipBlanks(body.text, body.from)));
            int last = body.to;
            while (body.text.charAt(last - 1) <= ' ') {
                last--;
            }
            Nodes.setEnd(container, body.sourceEnd(last));
            Nodes.setUnfold(container, new Container.TextFold() {
                @Override
                public void run() {
                    unfold(container, source, template);
                }

                @Override
                public @Nullable String text() {
                    return template.isVerbatim(keyEnd, next) ? body.text.substring(body.from, body.to) : null;
                }
            });
            return container;
        }

        private void unfold(Container container, String source, TemplateMask template) {
            try {
                if (new Composer(source, body, template, Map.of()).compose() instanceof Container parsed) {
                    Nodes.takeOver(container, parsed);
                    template.markHoles(container, source, keyEnd, next);
                }
            } catch (ProblemException e) {
                Nodes.openIf(container, true);
            }
        }
    }

    /** Parsing so few lines at once costs less than setting up a parser for them later. */
    private static final int MAX_UNFOLDED_LINES = 2;

    private final TemplateMask template;
    private final MappedText passage;
    private final MappedText.Builder shortened;
    private final List<LineShape> lines;
    private final Map<Integer, Fold> folds = new HashMap<>();
    private final boolean lenient;

    /** The lines are those of the masked text. */
    BlockFolder(TemplateMask template, List<LineShape> lines, boolean lenient) {
        this.template = template;
        this.passage = template.masked();
        this.lenient = lenient;
        this.shortened = passage.edit();
        this.lines = lines;
        shorten();
    }

    MappedText shortened() {
        return shortened.build();
    }

    Map<Integer, Fold> folds() {
        return folds;
    }

    private void shorten() {
        int index = 0;
        int unfoldedUntil = 0;
        int previousEnd = passage.from;
        boolean regular = true;
        while (index < lines.size()) {
            LineShape line = lines.get(index);
            // Comments and blank lines between two lines mean nothing, unless a value runs on from one to the other.
            regular &= index == 0 || !lines.get(index - 1).mayRunOnInto(line);
            if (regular && line.start > previousEnd + 2 && previousEnd > passage.from) {
                shortened.replace(previousEnd, line.start, "\n");
            } else if (line.start > previousEnd
                    && previousEnd == passage.from
                    && passage.text.charAt(line.start) != Lines.BYTE_ORDER_MARK) {
                shortened.replace(previousEnd, line.start, "");
            }
            regular &= line.regular;
            previousEnd = line.end;
            int end = index < unfoldedUntil || !line.opensBlock ? index + 1 : blockEnd(index);
            if (line.hasKeyword && !line.isLandmark) {
                unfoldedUntil = Math.max(unfoldedUntil, end);
            } else if (end > index + (lenient ? 1 : MAX_UNFOLDED_LINES + 1) && isFoldable(index + 1, end)) {
                previousEnd = fold(line, index + 1, end);
                index = end - 1;
            }
            index++;
        }
        if (regular && previousEnd + 2 < passage.to && !lines.isEmpty()) {
            shortened.replace(previousEnd, passage.to, "\n");
        }
    }

    private int blockEnd(int index) {
        int column = lines.get(index).keyColumn;
        int end = index + 1;
        boolean flush = end < lines.size()
                && lines.get(end).indent == column
                && lines.get(end).isItem();
        while (end < lines.size()
                && (lines.get(end).indent > column
                        || (flush
                                && lines.get(end).indent == column
                                && lines.get(end).isItem()))) {
            end++;
        }
        return end;
    }

    private boolean isFoldable(int from, int to) {
        for (int index = from; index < to; index++) {
            LineShape line = lines.get(index);
            if (line.hasKeyword || (lenient ? line.hasReference() : hasHoleInScalar(line))) {
                return false;
            }
        }
        LineShape first = lines.get(from);
        return (first.isItem() || first.colon > 0) && (lenient || LineShape.nestsRightly(lines.subList(from, to)));
    }

    /** Only the parsed scalar shows that such a hole adds nothing to the containers around the block. */
    private boolean hasHoleInScalar(LineShape line) {
        return line.endsInBlockScalar && template.hasHole(passage.sourceStart(line.start), passage.sourceEnd(line.end));
    }

    private int fold(LineShape owner, int from, int to) {
        LineShape first = lines.get(from);
        int end = lines.get(to - 1).end;
        int keyEnd = passage.sourceEnd(owner.colon + 1);
        int content = to;
        // A line of tabs or an unusual comment is among the lines, and does not end what a template adds to the block.
        while (content < lines.size() && Lines.endsLine(passage.text, lines.get(content).start)) {
            content++;
        }
        int next = content < lines.size() ? passage.sourceStart(lines.get(content).start) : Integer.MAX_VALUE;
        int withBreak = Math.min(passage.to, lines.get(to - 1).endsInBlockScalar ? Lines.next(passage.text, end) : end);
        folds.put(keyEnd, new Fold(passage.slice(first.start, withBreak), first.isItem(), keyEnd, next));
        shortened.replace(owner.end, end, "");
        return end;
    }
}
