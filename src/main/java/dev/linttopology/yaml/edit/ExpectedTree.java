package dev.linttopology.yaml.edit;

import static java.util.Objects.requireNonNull;

import dev.linttopology.yaml.Container;
import dev.linttopology.yaml.Document;
import dev.linttopology.yaml.Mapping;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.PlainValues;
import dev.linttopology.yaml.Scalar;
import dev.linttopology.yaml.ScalarType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a document should hold after some changes, worked out on the tree alone. Comparing it with the edited text, read
 * afresh, catches any edit that did more or less than was meant, also through an alias.
 */
public final class ExpectedTree {
    private static final ExpectedTree UNCHANGED = new ExpectedTree(List.of());

    /** Stands for a block that has not been parsed. No change can lie in such a block. */
    private record Folded(String text) {}

    private final IdentityHashMap<Node, List<Change.Replace>> replaced = new IdentityHashMap<>();
    private final Set<Node> removed = new HashSet<>();
    private final IdentityHashMap<Node, List<Change.Copy>> copiesAfter = new IdentityHashMap<>();
    private final IdentityHashMap<Node, List<Change>> additions = new IdentityHashMap<>();

    public ExpectedTree(List<Change> changes) {
        Set<Node> removals = new LinkedHashSet<>();
        for (Change change : changes) {
            if (change instanceof Change.Replace replace) {
                replaced.computeIfAbsent(replace.scalar(), node -> new ArrayList<>())
                        .add(replace);
            } else if (change instanceof Change.Remove remove) {
                removals.add(remove.node());
            } else if (change instanceof Change.Copy copy) {
                copiesAfter
                        .computeIfAbsent(copy.after(), node -> new ArrayList<>())
                        .add(copy);
            } else {
                additions
                        .computeIfAbsent(change.subject(), node -> new ArrayList<>())
                        .add(change);
            }
        }
        Editor.byContainer(removals).values().forEach(removed::addAll);
    }

    public boolean isMetBy(Document before, Document after) {
        if (before.problems().size() != after.problems().size()) {
            return false;
        }
        // Most blocks are still folded, and the same text on both sides. Only if that does not settle it are they
        // parsed.
        Set<String> folded = new HashSet<>();
        List<Object> expected = forms(before.roots(), text -> {
            folded.add(text);
            return true;
        });
        return expected.equals(UNCHANGED.forms(after.roots(), folded::contains))
                || forms(before.roots(), text -> false).equals(UNCHANGED.forms(after.roots(), text -> false));
    }

    /** Whether two nodes hold the same, whatever their style and the order of their keys. */
    public static boolean isSame(Node one, Node other) {
        return UNCHANGED.form(one, text -> false).equals(UNCHANGED.form(other, text -> false));
    }

    private List<Object> forms(List<Node> nodes, Predicate<String> staysFolded) {
        return nodes.stream().map(node -> form(node, staysFolded)).toList();
    }

    private Object form(Node node, Predicate<String> staysFolded) {
        if (node instanceof Scalar scalar) {
            return scalar.embedded().isEmpty() ? scalarForm(scalar) : forms(scalar.embedded(), staysFolded);
        }
        String folded = additions.containsKey(node) ? null : ((Container) node).foldedText();
        if (folded != null && staysFolded.test(folded)) {
            return new Folded(folded);
        }
        List<Object> items = new ArrayList<>();
        Map<Object, List<Object>> entries = new HashMap<>();
        for (Node child : node.children()) {
            int guards = child.guard().depth() - node.guard().depth();
            if (!removed.contains(child)) {
                addChild(child, form(child, staysFolded), guards, items, entries);
            }
            for (Change.Copy copy : copiesAfter.getOrDefault(child, List.of())) {
                List<Change> changes = new ArrayList<>();
                copy.changed().forEach((scalar, text) -> changes.add(Change.Replace.whole(scalar, text)));
                ExpectedTree copied = new ExpectedTree(changes);
                copied.addChild(copy.source(), copied.form(copy.source(), staysFolded), guards, items, entries);
            }
        }
        for (Change addition : additions.getOrDefault(node, List.of())) {
            if (addition instanceof Change.Put put) {
                entries.put(put.key(), List.of(plainForm(put.value())));
            } else if (addition instanceof Change.Nest nest) {
                List<Object> moved = requireNonNull(entries.remove(nest.node().name()));
                entries.put(nest.key(), List.of(Map.of(nest.node().name(), moved)));
            } else {
                items.add(plainForm(((Change.Append) addition).value()));
            }
        }
        Object form = node instanceof Mapping ? entries : items;
        // An edit must not change which container a template's output lands in, so being open is a part of the form.
        return node.isOpen() ? List.of(ScalarType.UNKNOWN, form) : form;
    }

    private void addChild(Node child, Object own, int guards, List<Object> items, Map<Object, List<Object>> entries) {
        Object form = guards == 0 ? own : List.of(guards, own);
        if (child.key() == null) {
            items.add(form);
        } else {
            entries.computeIfAbsent(text(child.key()), key -> new ArrayList<>(1))
                    .add(form);
        }
    }

    private Object scalarForm(Scalar scalar) {
        boolean string = replaced.containsKey(scalar) || scalar.type() == ScalarType.STRING || scalar.isOpen();
        return string ? text(scalar) : plainForm(PlainValues.of(scalar));
    }

    private String text(Scalar scalar) {
        List<Change.Replace> changes = replaced.get(scalar);
        return changes == null ? scalar.text() : changes.get(0).result();
    }

    private static Object plainForm(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, List<Object>> entries = new HashMap<>();
            map.forEach((key, entry) -> entries.put(key, List.of(plainForm(entry))));
            return entries;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(ExpectedTree::plainForm).toList();
        }
        return value == null ? ScalarType.NULL : value;
    }
}
