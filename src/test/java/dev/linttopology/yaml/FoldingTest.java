package dev.linttopology.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linttopology.facts.Mentions;
import dev.linttopology.source.Span;
import dev.linttopology.source.TextSearch;
import dev.linttopology.support.Dice;
import dev.linttopology.yaml.read.DocumentReader;
import dev.linttopology.yaml.read.Documents;
import dev.linttopology.yaml.read.LiteralYaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A read that leaves out blocks or comments gives the same tree as a whole read, or the same problem. */
class FoldingTest {
    private static final List<String> DAMAGE = List.of(
            "\t",
            ": ",
            " ",
            "  ",
            "- ",
            "\"",
            "#",
            "# ",
            "&a ",
            "*a",
            "|",
            "\n",
            "\n\n",
            "\n# note\n",
            "\n#",
            "{{ .x }}",
            "\n{{- if .a }}\n",
            "\n{{- else }}\n",
            "\n{{- end }}\n",
            "\n{{ toYaml . | indent 4 }}\n",
            "\nstatus:\n  a: |\n    b\n",
            "{{ toYaml . | nindent 8 }}\n");

    private static final TextSearch KEYWORDS =
            Mentions.of(List.of("nodeSelector", "affinity", "tolerations", "containers"), List.of());

    /** Two heads of one length. A renderer's read passes over the comments of a text only if it starts with many. */
    private static final String MANY_COMMENTS = "# a\n".repeat(300);

    private static final String ONE_COMMENT = "#" + "a".repeat(MANY_COMMENTS.length() - 2) + "\n";

    private static String readLiteral(String head, String text) {
        StringBuilder out = new StringBuilder();
        for (Span span : Documents.split(text)) {
            String whole = head + text.substring(span.start(), span.end());
            Document document = LiteralYaml.read(whole, new Span(0, whole.length()), false);
            out.append(document.problems()).append('\n');
            document.roots().forEach(root -> describe(root, out));
        }
        return out.toString();
    }

    private static String read(String text, boolean folding) {
        StringBuilder out = new StringBuilder();
        for (Span span : Documents.split(text)) {
            Document document = DocumentReader.read(text, span, KEYWORDS, folding);
            out.append(document.problems()).append('\n');
            document.roots().forEach(root -> describe(root, out));
        }
        return out.toString();
    }

    private static void describe(Node node, StringBuilder out) {
        out.append(List.of(
                node.path(),
                node.typeName(),
                node.start(),
                node.isOpen(),
                node.guard().depth()));
        out.append(node.isServerText() ? " server" : "");
        if (node instanceof Scalar scalar) {
            out.append(scalar.text()).append(scalar.end()).append('\n');
            scalar.embedded().forEach(root -> describe(root, out));
        } else {
            out.append(((Container) node).isStray() ? " stray\n" : "\n");
            node.children().forEach(child -> describe(child, out));
        }
    }

    private static List<String> samples() throws IOException {
        List<String> samples = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("samples", "testdata")))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".yaml") && Files.isRegularFile(path))
                    .sorted()
                    .toList()) {
                samples.add(new String(Files.readAllBytes(file), UTF_8));
            }
        }
        return samples;
    }

    private static void assertSameTree(String text) {
        assertThat(read(text, true).lines().toList())
                .as(text)
                .containsExactlyElementsOf(read(text, false).lines().toList());
        assertThat(readLiteral(MANY_COMMENTS, text)).as(text).isEqualTo(readLiteral(ONE_COMMENT, text));
    }

    @Test
    void onEverySample() throws IOException {
        assertThat(samples()).hasSizeGreaterThan(100).allSatisfy(FoldingTest::assertSameTree);
    }

    @Test
    void onABlockScalarThatEndsInALineOfSpaces() {
        assertSameTree("nodeSelector: |\n  a\n      \nb: c\n");
        assertSameTree("a:\n  b: |\n    c\n        \nnodeSelector: {}\n");
    }

    @Test
    void onABlockThatATemplateAddsToAfterATab() {
        assertSameTree(
                "a:\n  b: 1\n  c: 2\n  d: 3\n{{- if .e }}\t\n{{ toYaml .e | indent 2 }}\n{{- end }}\nnodeSelector: {}\n");
    }

    @Test
    void onAByteOrderMarkBelowAComment() {
        assertSameTree("# Licence\n\uFEFF# Notes\na: b\nnodeSelector: {}\n");
    }

    @Test
    void onDamagedSamples() throws IOException {
        List<String> samples = samples();
        Dice dice = new Dice(Long.getLong("seed", 1));
        for (int number = 0; number < Integer.getInteger("count", 5000); number++) {
            StringBuilder text = new StringBuilder(dice.pick(samples)).append('\n');
            for (int damages = 1 + dice.below(3); damages > 0; damages--) {
                int at = dice.below(text.length());
                text.insert(dice.chance(50) ? at : Math.max(0, text.indexOf("\n", at)), dice.pick(DAMAGE));
            }
            assertSameTree(text.toString());
        }
    }
}
