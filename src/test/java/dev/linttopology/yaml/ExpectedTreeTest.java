package dev.linttopology.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linttopology.facts.Mentions;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.edit.ExpectedTree;
import dev.linttopology.yaml.read.DocumentReader;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Blocks that were never parsed are a part of what an edit must leave alone. */
class ExpectedTreeTest {
    private static final String BLOCK = "env:\n  a: 1\n  b: 2\n  c: 3\n";
    private static final String REST = "nodeSelector: {}\n";

    private static boolean areSame(String before, String after) {
        return new ExpectedTree(List.of()).isMetBy(read(before), read(after));
    }

    private static Document read(String text) {
        return DocumentReader.read(
                text, new Span(0, text.length()), Mentions.of(List.of("nodeSelector"), List.of()), true);
    }

    @Test
    void aFoldedBlockMayMoveOrBeRestyledButNotChange() {
        assertThat(areSame(BLOCK + REST, REST + BLOCK)).isTrue();
        assertThat(areSame(BLOCK + REST, BLOCK.replace("  ", "    ") + REST)).isTrue();
        assertThat(areSame(BLOCK + REST, BLOCK.replace('2', '4') + REST)).isFalse();
    }

    @Test
    void aFoldedBlockMayNotLoseWhatATemplatePrintsIntoIt() {
        String hole = "{{ toYaml . | indent 2 }}\n";
        String other = "other:\n  d: 4\n{{ toYaml . | indent 2 }}\n";
        assertThat(areSame(BLOCK + hole + other + REST, BLOCK + other + hole + REST))
                .isFalse();
    }
}
