package dev.linttopology.source;

import java.lang.ref.WeakReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is worked out on demand, and worked out again if nothing else has held on to it. It is for large trees that
 * are seldom needed twice: the collector copies all that stays in memory, which costs more than making a few of them again.
 */
public final class WeakLazy<T> {
    private final Supplier<T> supplier;
    private volatile @Nullable WeakReference<T> held;
    private volatile @Nullable T kept;

    public WeakLazy(Supplier<T> supplier) {
        this.supplier = supplier;
    }

    /** One whose value has just been worked out. */
    public WeakLazy(T first, Supplier<T> supplier) {
        this(supplier);
        held = new WeakReference<>(first);
    }

    public T get() {
        T known = known();
        return known != null ? known : compute();
    }

    /** The value, which from now on stays in memory. */
    public T keep() {
        T value = get();
        kept = value;
        return value;
    }

    private @Nullable T known() {
        T value = kept;
        WeakReference<T> reference = held;
        return value != null || reference == null ? value : reference.get();
    }

    private synchronized T compute() {
        T known = known();
        if (known == null) {
            known = supplier.get();
            held = new WeakReference<>(known);
        }
        return known;
    }
}
