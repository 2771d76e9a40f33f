package dev.linttopology.render.template;

import dev.linttopology.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text of a template file. Its definitions are found without parsing, and each is parsed when it is first called. */
public final class Script {
    private final String text;
    private final List<Part> definitions = new ArrayList<>();
    private final Part main;

    /** A named template, or the whole file. */
    public final class Part {
        private final String name;
        private final int start;
        private int end = text.length();
        private volatile @Nullable List<Syntax.Statement> parsed;

        private Part(String name, int start) {
            this.name = name;
            this.start = start;
        }

        public String name() {
            return name;
        }

        /** A range that holds all of it, and perhaps what follows up to the next definition. */
        public Span extent() {
            return new Span(start, end);
        }

        public String text() {
            return text;
        }

        /** Each {@code if} and {@code with} that has no {@code else}, at any depth; none if it does not parse. */
        public List<Branch> branches() {
            List<Branch> branches = new ArrayList<>();
            try {
                collect(statements(), branches);
            } catch (Syntax.BadSyntax e) {
                return List.of();
            }
            return branches;
        }

        List<Syntax.Statement> statements() {
            List<Syntax.Statement> row = parsed;
            if (row == null) {
                row = this == main ? Parser.file(text) : Parser.definition(text, start);
                parsed = row;
            }
            return row;
        }
    }

    /** A condition's action, and the text up to its {@code end}. */
    public record Branch(Span action, Span body, boolean setsDot) {}

    private static void collect(List<Syntax.Statement> row, List<Branch> branches) {
        for (Syntax.Statement statement : row) {
            if (statement instanceof Syntax.Choice choice) {
                if (choice.otherwise().isEmpty()) {
                    branches.add(new Branch(choice.span(), choice.body(), choice.setsDot()));
                }
                collect(choice.then(), branches);
                collect(choice.otherwise(), branches);
            } else if (statement instanceof Syntax.Range range) {
                collect(range.body(), branches);
            }
        }
    }

    public Script(String text) {
        this.text = text;
        main = new Part("", 0);
        if (text.contains("define") || text.contains("block")) {
            findDefinitions();
        }
    }

    public Part main() {
        return main;
    }

    public List<Part> definitions() {
        return definitions;
    }

    private void findDefinitions() {
        PipelineParser inside = new PipelineParser(text, 0);
        Part last = null;
        for (int start = text.indexOf("{{"); start >= 0; start = text.indexOf("{{", inside.at)) {
            inside.at = start + (Parser.trimsBefore(text, start) ? 3 : 2);
            inside.skipSpace();
            boolean defines = text.startsWith("define", inside.at);
            if (text.startsWith("/*", inside.at)) {
                int end = text.indexOf("*/", inside.at);
                inside.at = end < 0 ? text.length() : end;
            } else if (defines || text.startsWith("block", inside.at)) {
                inside.word();
                inside.skipSpace();
                int end = inside.peek(0) == '"' || inside.peek(0) == '`'
                        ? text.indexOf(inside.peek(0), inside.at + 1)
                        : -1;
                if (end < 0) {
                    continue;
                }
                Part part = new Part(text.substring(inside.at + 1, end), start);
                definitions.add(part);
                if (defines && last != null) {
                    last.end = start;
                }
                last = defines ? part : last;
                inside.at = end;
            }
        }
    }
}
