package org.analogyindex.core.internal;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class DeadlineTest {
    @Test
    void itStopsOnlyItsOwnThreadAndOnlyUntilItIsClosed() {
        Deadline passed = Deadline.enforcedBy(() -> {
            throw new CancellationException();
        });
        try (passed) {
            assertThatThrownBy(Deadline::check).isInstanceOf(CancellationException.class);
            assertThatCode(CompletableFuture.runAsync(Deadline::check, work -> new Thread(work).start())::join)
                    .doesNotThrowAnyException();
        }
        assertThatCode(Deadline::check).doesNotThrowAnyException();
    }
}
