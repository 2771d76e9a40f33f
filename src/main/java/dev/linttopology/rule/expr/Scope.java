package dev.linttopology.rule.expr;

import dev.linttopology.cluster.Environment;
import dev.linttopology.facts.Tables;
import dev.linttopology.yaml.Node;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What expressions are evaluated in.
 *
 * @param site the value that {@code ${...}} refers to
 */
public record Scope(Object site, Tables tables, Environment environment, Definitions definitions, Memo memo) {
    /** The values of definitions, by definition and subject. It is for one thread, and one environment. */
    public static final class Memo {
        /** Sites come in the order of their document, so that the subjects of long ago are seldom asked about again. */
        private static final int MOST_SUBJECTS = 512;

        private final Map<Node, Map<Object, Optional<Object>>> values = new HashMap<>();
    }
    /** The value of a definition for a subject. */
    @Nullable
    Object defined(Definitions owner, String name, Object subject) {
        Map<Object, Optional<Object>> known =
                memo.values.computeIfAbsent(owner.written(name), same -> new IdentityHashMap<>(2));
        Optional<Object> value = known.get(subject);
        if (value == null) {
            value = Optional.ofNullable(owner.evaluate(name, new Scope(subject, tables, environment, owner, memo)));
            if (known.size() == Memo.MOST_SUBJECTS) {
                known.clear();
            }
            known.put(subject, value);
        }
        return value.orElse(null);
    }
}
