package dev.linttopology.rule.expr;

import static java.util.Objects.requireNonNull;

import dev.linttopology.cluster.Environment;
import dev.linttopology.facts.Items;
import dev.linttopology.site.Unknown;
import dev.linttopology.vocabulary.Type;
import dev.linttopology.vocabulary.Vocabulary;
import dev.linttopology.yaml.Mapping;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.Sequence;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One name of a path. It remembers what the name stands for on each type that it has met, which are few. */
final class Step {
    private final String name;
    private @Nullable Binding latest;

    /** What the name is on a type, under some definitions: one of those, or else an attribute. */
    private record Binding(
            Type<?> type,
            Definitions among,
            @Nullable Definitions owner,
            @Nullable BiFunction<Object, Environment, @Nullable Object> attribute,
            @Nullable Binding earlier) {}

    Step(String name) {
        this.name = name;
    }

    /** Over a list, the name is followed from each item. */
    @Nullable
    Object from(@Nullable Object value, Scope scope) {
        if (value instanceof Items || value instanceof Sequence) {
            return Values.each(Values.items(value), item -> from(item, scope));
        }
        if (value instanceof Mapping mapping) {
            Node entry = mapping.get(name);
            return entry == null && mapping.isOpen() ? Unknown.VALUE : entry;
        }
        if (Values.isUnknown(value)) {
            return Unknown.VALUE;
        }
        Binding binding = value == null ? null : bindingFor(value, scope.definitions());
        if (value == null || binding == null) {
            return null;
        }
        return binding.attribute != null
                ? binding.attribute.apply(value, scope.environment())
                : scope.defined(requireNonNull(binding.owner), name, value);
    }

    private @Nullable Binding bindingFor(Object value, Definitions among) {
        for (Binding known = latest; known != null; known = known.earlier) {
            if (known.among == among && Vocabulary.isOf(value, known.type)) {
                return known;
            }
        }
        Type<?> type = Vocabulary.of(value);
        if (type == null) {
            return null;
        }
        Definitions owner = among.defining(name, type);
        // Threads may lose each other's bindings, which are then only made again.
        Binding binding = new Binding(type, among, owner, owner == null ? type.reader(name) : null, latest);
        latest = binding;
        return binding;
    }
}
