package dev.linttopology.yaml.read;

import dev.linttopology.source.Span;
import dev.linttopology.source.TextSearch;
import dev.linttopology.yaml.Document;
import dev.linttopology.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Reads YAML as a renderer does: templates and placeholders are text, and strings are not looked into. */
public final class LiteralYaml {
    private static final int HEAD = 1000;
    private static final int MANY_SIGNS = 6;

    private LiteralYaml() {}

    /** With {@code marked}, the marks that a build prints for what it does not know are read as unknown. */
    public static Document read(String text, Span span, boolean marked) {
        MappedText passage = MappedText.of(text).slice(span.start(), span.end());
        List<Action> marks = new ArrayList<>();
        if (marked) {
            marks.addAll(ActionScanner.scanBuilt(passage));
            marks.removeIf(action -> !ActionScanner.isMark(text, action));
        }
        TemplateMask template = TemplateMask.only(passage, marks);
        try {
            List<Node> roots = parse(text, template);
            roots.forEach(root -> template.markHoles(root, text, 0, Integer.MAX_VALUE));
            return new Document(span, roots, List.of());
        } catch (ProblemException e) {
            return new Document(span, List.of(), List.of(e.problem));
        }
    }

    /** A chart's values are mostly comments, which the parser is slow to pass over. Any problem is that of the whole text. */
    private static List<Node> parse(String text, TemplateMask template) {
        MappedText whole = template.masked();
        if (startsWithManyComments(whole)) {
            try {
                BlockFolder folder = new BlockFolder(template, LineShape.scan(whole, TextSearch.EVERYTHING), false);
                return KubectlQuirks.parse(text, folder.shortened(), template);
            } catch (ProblemException toldBelow) {
                // The whole text fails too, and says where.
            }
        }
        return KubectlQuirks.parse(text, whole, template);
    }

    private static boolean startsWithManyComments(MappedText passage) {
        return passage.to - passage.from > HEAD
                && StringUtils.countMatches(passage.text.substring(passage.from, passage.from + HEAD), '#')
                        >= MANY_SIGNS;
    }
}
