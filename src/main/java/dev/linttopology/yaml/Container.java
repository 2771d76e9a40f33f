package dev.linttopology.yaml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mapping or a sequence. A folded one is parsed when its children are first asked for. */
public abstract sealed class Container extends Node permits Mapping, Sequence {
    final boolean flow;
    boolean open;
    boolean stray;

    volatile @Nullable Runnable unfold;
    private boolean unfolding;

    private List<Node> children = List.of();

    /** Parses a folded container, whose text may tell all that there is to it. */
    public interface TextFold extends Runnable {
        /** Null where a template may have a say. */
        @Nullable
        String text();
    }

    Container(boolean flow) {
        this.flow = flow;
    }

    @Override
    public List<Node> children() {
        parseIfFolded();
        return children;
    }

    void parseIfFolded() {
        if (unfold != null) {
            parse();
        }
    }

    private synchronized void parse() {
        Runnable pending = unfold;
        if (pending != null && !unfolding) {
            unfolding = true;
            pending.run();
            unfold = null;
        }
    }

    /** Whether its key stands under a template condition that it does not, so that it may belong to another key. */
    public boolean isStray() {
        return stray;
    }

    /** Whether it is written in brackets. */
    public boolean isFlow() {
        return flow;
    }

    /** Whether this has not been parsed yet, because it holds no keyword or is the server's text. */
    public boolean isFolded() {
        return unfold != null && !unfolding;
    }

    /** While this is folded, a text that gives the same tree wherever it stands; otherwise, or if there is none, null. */
    public @Nullable String foldedText() {
        return unfold instanceof TextFold fold ? fold.text() : null;
    }

    @Override
    public boolean isOpen() {
        parseIfFolded();
        return open;
    }

    @Nullable
    public Node lastChildBefore(int offset) {
        List<Node> all = children();
        int low = 0;
        int high = all.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (all.get(middle).slotStart() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? null : all.get(low - 1);
    }

    void adopt(List<Node> nodes) {
        children = List.copyOf(nodes);
        int position = 0;
        for (Node child : children) {
            child.index = position++;
            child.parent = this;
            if (child.key != null) {
                child.key.parent = this;
            }
        }
    }
}
