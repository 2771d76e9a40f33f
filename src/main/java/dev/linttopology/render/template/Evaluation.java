package dev.linttopology.render.template;

import dev.linttopology.render.Origin;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.ListData;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.StringData;
import dev.linttopology.render.data.TooLargeException;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.data.YamlPrinter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one evaluation shares among its templates and functions: its limits, its failures and its doubt. */
final class Evaluation {
    static final int MAX_STEPS = 5_000_000;
    static final int MAX_DEPTH = 300;
    /** Making this many characters counts as one step. */
    private static final int CHARACTERS_A_STEP = 64;

    private static final int MAX_FAILURES = 100;

    final Watcher watcher;
    final List<Failure> failures = new ArrayList<>();
    /** The actions that called the templates under way, the innermost first. */
    final Deque<Origin> callers = new ArrayDeque<>();
    /** Why the branch that is being evaluated may not be taken; null if it is. */
    @Nullable
    UnknownData doubt;

    private final IdentityHashMap<Data, Data> handedOver = new IdentityHashMap<>();
    private long steps;
    private int depth;

    Evaluation(Watcher watcher) {
        this.watcher = watcher;
    }

    long steps() {
        return steps;
    }

    void spend(long count) {
        steps += count;
        if (steps > MAX_STEPS) {
            throw new TooLargeException("past the limit of " + MAX_STEPS + " steps of evaluation");
        }
    }

    /** Goes one level down in blocks, parentheses or calls. */
    void enter() {
        if (++depth > MAX_DEPTH) {
            throw new TooLargeException("past the limit of " + MAX_DEPTH + " levels of blocks and calls");
        }
    }

    void leave() {
        depth--;
    }

    /** Starts afresh with the next template, whatever stopped the last. The steps are for all of them together. */
    void unwind() {
        depth = 0;
        doubt = null;
        callers.clear();
    }

    /** Says that something which is not evaluated may look at any part of a value. */
    void handOver(Data data) {
        Deque<Data> pending = new ArrayDeque<>();
        for (Data next = data; next != null; next = pending.poll()) {
            spend(1);
            if (next instanceof MapData map && handedOver.put(map, map) == null) {
                for (MapData.Entry entry : map.all()) {
                    watcher.passedOn(entry);
                    pending.push(entry.value());
                }
            } else if (next instanceof ListData list && handedOver.put(list, list) == null) {
                pending.addAll(list.values());
            }
        }
    }

    /** Says that something which is not evaluated may add to any map in a value. */
    void open(Data data, UnknownData cause) {
        Deque<Data> pending = new ArrayDeque<>(List.of(data));
        while (!pending.isEmpty()) {
            Data next = pending.pop();
            spend(1);
            pending.addAll(next.items());
            if (next instanceof MapData map && map.rest() == null) {
                map.open(cause).all().forEach(entry -> pending.push(entry.value()));
            }
        }
    }

    void spendOnText(long length) {
        spend(1 + length / CHARACTERS_A_STEP);
    }

    /** Pays for a walk over a whole value before it is made. A template can put a map into itself, or double a list. */
    void measure(Data data, int level, boolean passedOn) {
        if (level > YamlPrinter.MAX_DEPTH) {
            throw new TooLargeException("past the limit of " + YamlPrinter.MAX_DEPTH + " levels of nesting");
        }
        spendOnText(data instanceof StringData string ? string.value().length() : 0);
        if (data instanceof MapData map) {
            for (MapData.Entry entry : map.all()) {
                if (passedOn) {
                    watcher.passedOn(entry);
                }
                measure(entry.value(), level + 1, passedOn);
            }
        } else if (data instanceof ListData list) {
            for (Data item : list.values()) {
                measure(item, level + 1, passedOn);
            }
        }
    }

    UnknownData fail(Failure.Kind kind, UnknownData what, List<Data> arguments) {
        if (doubt == null && failures.size() < MAX_FAILURES) {
            failures.add(new Failure(
                    kind,
                    what,
                    List.copyOf(callers),
                    arguments.stream().map(Data::origin).toList()));
        }
        return what;
    }

    /** The value under a key; null if the map is known to lack it. */
    @Nullable
    Data read(MapData map, String key, Origin action) {
        MapData.Entry entry = map.entry(key);
        watcher.read(map, key, entry, action);
        return entry != null ? entry.value() : map.rest();
    }
}
