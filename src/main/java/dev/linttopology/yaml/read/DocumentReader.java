package dev.linttopology.yaml.read;

import dev.linttopology.source.Lazy;
import dev.linttopology.source.Lines;
import dev.linttopology.source.Span;
import dev.linttopology.source.TextSearch;
import dev.linttopology.yaml.Container;
import dev.linttopology.yaml.Document;
import dev.linttopology.yaml.Guard;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.Nodes;
import dev.linttopology.yaml.Problem;
import dev.linttopology.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one document, whether it is plain YAML, JSON or a template, and the YAML inside its strings. */
public final class DocumentReader {
    private static final int MAX_EMBEDDING = 3;

    private final String source;
    private final TextSearch keywords;
    /** The keywords whose blocks are never given up in order to read the rest of a template. */
    private final TextSearch essential;

    private final boolean folding;
    private final List<Problem> problems = new ArrayList<>();
    private boolean built;

    private DocumentReader(String source, TextSearch keywords, TextSearch essential, boolean folding) {
        this.essential = essential;
        this.source = source;
        this.keywords = keywords;
        this.folding = folding;
    }

    /** The keywords mark what is of interest: strings that hold one are read as YAML, and the rest may be folded. */
    public static Document read(String source, Span span, TextSearch keywords, boolean folding) {
        return read(source, span, keywords, keywords, folding);
    }

    /** The same, but a template that does not parse may be read without the blocks that have no essential keyword. */
    public static Document read(String source, Span span, TextSearch keywords, TextSearch essential, boolean folding) {
        return new DocumentReader(source, keywords, essential, folding).read(span);
    }

    /** As {@link #read}, for what a build printed: only its marks are unknown, and any other braces are text. */
    public static Document readBuilt(String source, Span span, TextSearch keywords, boolean folding) {
        return readBuilt(source, span, keywords, keywords, folding);
    }

    public static Document readBuilt(
            String source, Span span, TextSearch keywords, TextSearch essential, boolean folding) {
        DocumentReader reader = new DocumentReader(source, keywords, essential, folding);
        reader.built = true;
        return reader.read(span);
    }

    private Document read(Span span) {
        return new Document(
                span, read(MappedText.of(source).slice(span.start(), span.end()), Guard.ALWAYS, 0), problems);
    }

    private List<Node> read(MappedText passage, Guard guard, int embedding) {
        // A string in a built object may hold a template for another program, such as a sidecar injector.
        List<Action> actions = built && embedding == 0 ? ActionScanner.scanBuilt(passage) : ActionScanner.scan(passage);
        List<Node> roots = new ArrayList<>();
        int start = passage.from;
        int first = 0;
        for (int index = 0; index <= actions.size(); index++) {
            if (index < actions.size() && !startsDefinition(passage, actions.get(index))) {
                continue;
            }
            int end = index < actions.size() ? actions.get(index).start() : passage.to;
            MappedText part = passage.slice(start, end);
            boolean whole = start == passage.from && end == passage.to;
            if (whole || keywords.find(part.text, start, end) >= 0) {
                TemplateMask template = new TemplateMask(part, actions.subList(first, index), guard);
                MappedText masked = template.masked();
                // A keyword inside an action does not keep a string from being folded, so it must not count here.
                if (embedding == 0 || keywords.find(masked.text, masked.from, masked.to) >= 0) {
                    readPart(part, template, embedding, roots);
                }
            }
            start = end;
            first = index;
        }
        return roots;
    }

    private static boolean startsDefinition(MappedText passage, Action action) {
        return action.kind() == Action.Kind.DEFINE && Lines.column(passage.text, action.start()) == 0;
    }

    private void readPart(MappedText passage, TemplateMask template, int embedding, List<Node> roots) {
        try {
            for (Node root : parse(passage, template)) {
                template.markHoles(root, source, 0, Integer.MAX_VALUE);
                if (embedding < MAX_EMBEDDING) {
                    readStrings(root, embedding);
                }
                roots.add(root);
            }
        } catch (ProblemException e) {
            Problem problem = e.problem;
            if (problem.kind() == Problem.Kind.LIMIT || (embedding == 0 && !mayRender(template, problem))) {
                problems.add(problem);
            } else if (EmbeddedYaml.holdsKey(passage, essential)) {
                String what = embedding == 0 ? "the template" : "the string";
                problems.add(new Problem(
                        Problem.Kind.UNREAD, problem.offset(), what + " does not read as YAML: " + problem.message()));
            }
        }
    }

    /** Whether text that does not parse is a template, and so may be right once it is rendered. */
    private static boolean mayRender(TemplateMask template, Problem problem) {
        return template.isStructural() && !template.isBrokenAsWritten(problem.offset());
    }

    /**
     * Strict folding only saves time: it gives the tree that the whole text gives, or fails. What follows a failure is
     * the same with and without it, and the problem that is reported is always that of the whole text.
     */
    private List<Node> parse(MappedText passage, TemplateMask template) {
        Lazy<List<LineShape>> lines = new Lazy<>(() -> LineShape.scan(template.masked(), keywords));
        List<Node> roots = folding ? tryFolded(template, lines.get(), false) : null;
        if (roots != null) {
            return roots;
        }
        try {
            return KubectlQuirks.parse(source, template.masked(), template);
        } catch (ProblemException e) {
            if (e.problem.kind() == Problem.Kind.LIMIT || template.masked() == passage) {
                throw e;
            }
            // Braces in a plain manifest's strings may only have looked like actions.
            roots = tryParse(passage, template, Map.of());
            if (roots == null && mayRender(template, e.problem)) {
                roots = tryFolded(template, lines.get(), true);
                roots = roots != null ? roots : tryFolded(template, LineShape.scan(template.masked(), essential), true);
            }
            if (roots == null) {
                throw e;
            }
            return roots;
        }
    }

    private @Nullable List<Node> tryFolded(TemplateMask template, List<LineShape> lines, boolean lenient) {
        BlockFolder folder = new BlockFolder(template, lines, lenient);
        return tryParse(folder.shortened(), template, folder.folds());
    }

    private @Nullable List<Node> tryParse(
            MappedText passage, TemplateMask template, Map<Integer, BlockFolder.Fold> folds) {
        try {
            Composer composer = new Composer(source, passage, template, folds);
            Node root = composer.compose();
            return root == null ? List.of() : composer.nextJsonObject(root) < 0 ? List.of(root) : null;
        } catch (ProblemException e) {
            if (e.problem.kind() == Problem.Kind.LIMIT) {
                throw e;
            }
            return null;
        }
    }

    private void readStrings(Node node, int embedding) {
        if (node.isServerText()) {
            return;
        }
        if (node instanceof Container container) {
            if (!container.isFolded()) {
                for (Node child : container.children()) {
                    readStrings(child, embedding);
                }
            }
        } else if (node instanceof Scalar scalar && EmbeddedYaml.mayHoldYaml(scalar, keywords)) {
            List<Node> roots = new ArrayList<>();
            for (MappedText document : EmbeddedYaml.documents(source, scalar)) {
                if (keywords.find(document.text, document.from, document.to) >= 0) {
                    roots.addAll(read(document, scalar.guard(), embedding + 1));
                }
            }
            roots.removeIf(root -> root instanceof Scalar);
            Nodes.embed(scalar, roots);
        }
    }
}
