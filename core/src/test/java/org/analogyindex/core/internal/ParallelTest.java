package org.analogyindex.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class ParallelTest {
    @Test
    void anInterruptedCallerWaitsForThePartsThatAreRunning() {
        Thread caller = Thread.currentThread();
        Phaser bothStarted = new Phaser(2);
        AtomicBoolean helperFinished = new AtomicBoolean();

        assertThatThrownBy(() -> Parallel.run(2, 2, () -> part -> {
                    bothStarted.arriveAndAwaitAdvance();
                    if (Thread.currentThread().equals(caller)) {
                        caller.interrupt();
                    } else {
                        long end = System.nanoTime() + 300_000_000;
                        while (System.nanoTime() < end) {
                            LockSupport.parkNanos(10_000_000);
                        }
                        helperFinished.set(true);
                    }
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(helperFinished).isTrue();
    }
}
