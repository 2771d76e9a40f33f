package dev.linttopology.facts;

import dev.linttopology.yaml.Mapping;
import dev.linttopology.yaml.Node;
import dev.linttopology.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * A table of facts: a list of names, rows by name, or a list of groups in which each name stands for its group's first.
 * A name with a {@code *} at either end matches many.
 */
public final class Table {
    private final Map<String, Object> rows = new LinkedHashMap<>();
    private final List<Wildcard> patterns = new ArrayList<>();

    private record Wildcard(String name, String core, boolean anyStart, boolean anyEnd) {
        static Wildcard of(String name) {
            String tail = Strings.CS.removeStart(name, "*");
            return new Wildcard(name, Strings.CS.removeEnd(tail, "*"), name.startsWith("*"), tail.endsWith("*"));
        }

        boolean matches(String text) {
            return !anyEnd ? text.endsWith(core) : anyStart ? text.contains(core) : text.startsWith(core);
        }
    }

    /** Later layers add to earlier ones. */
    public Table(List<Node> layers) {
        for (Node layer : layers) {
            for (Node row : layer.children()) {
                if (layer instanceof Sequence && row instanceof Sequence) {
                    row.children()
                            .forEach(member ->
                                    add(member.text(), row.children().get(0).text()));
                } else {
                    add(layer instanceof Mapping ? row.name() : row.text(), cell(row));
                }
            }
        }
    }

    private void add(String name, Object row) {
        rows.put(name, row);
        if (name.startsWith("*") || name.endsWith("*")) {
            patterns.add(Wildcard.of(name));
        }
    }

    private static Object cell(Node node) {
        if (node instanceof Mapping) {
            Map<String, Object> columns = new LinkedHashMap<>();
            node.children().forEach(column -> columns.put(column.name(), cell(column)));
            return columns;
        }
        if (node instanceof Sequence) {
            List<Object> items = new ArrayList<>();
            node.children().forEach(item -> items.add(cell(item)));
            return Items.of(items);
        }
        return node.text();
    }

    public Set<String> names() {
        return rows.keySet();
    }

    /** A string, {@link Items} or a map of columns. */
    public @Nullable Object row(String name) {
        Object row = rows.get(name);
        for (int index = 0; row == null && index < patterns.size(); index++) {
            row = patterns.get(index).matches(name) ? rows.get(patterns.get(index).name) : null;
        }
        return row;
    }

    /** A row that is a bare value stands for its first column, which every table calls {@code to}. */
    public @Nullable Object cell(String name, String column) {
        Object row = row(name);
        return row instanceof Map<?, ?> columns ? columns.get(column) : column.equals("to") ? row : null;
    }

    /** The text of a cell, or the empty string. */
    public String text(String name, String column) {
        return cell(name, column) instanceof String text ? text : "";
    }
}
