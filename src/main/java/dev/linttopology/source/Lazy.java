package dev.linttopology.source;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out once, by the first thread that asks for it. */
public final class Lazy<T> {
    private @Nullable Supplier<T> supplier;
    private volatile @Nullable T value;

    public Lazy(Supplier<T> supplier) {
        this.supplier = supplier;
    }

    public T get() {
        T known = value;
        return known != null ? known : compute();
    }

    private synchronized T compute() {
        T known = value;
        if (known == null) {
            known = requireNonNull(supplier).get();
            value = known;
            // What the value was made from need not stay in memory.
            supplier = null;
        }
        return known;
    }
}
