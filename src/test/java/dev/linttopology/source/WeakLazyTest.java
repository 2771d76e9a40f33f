package dev.linttopology.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** A value is one object for as long as anything can tell. */
class WeakLazyTest {
    private int made;
    private final WeakLazy<Object> value = new WeakLazy<>(() -> List.of(++made));

    @Test
    void aValueThatIsHeldIsNotMadeAgain() {
        Object held = value.get();
        System.gc();
        assertThat(value.get()).isSameAs(held);
    }

    @Test
    void aValueThatIsNotHeldIsLetGoUnlessItIsKept() {
        value.get();
        System.gc();
        value.keep();
        System.gc();
        assertThat(value.get()).isEqualTo(List.of(2));
    }
}
