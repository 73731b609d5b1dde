package org.analogyindex.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderedPartsTest {
    private static OrderedParts<Integer, Integer> parts(
            int count, int bytesOfAnItem, Function<Integer, Stream<Integer>> lister) {
        Iterator<Integer> each = IntStream.range(0, count).iterator();
        return new OrderedParts<>(() -> each.hasNext() ? each.next() : null, () -> lister, item -> bytesOfAnItem);
    }

    private static Stream<Integer> itemsOf(int part) {
        return IntStream.range(0, new Random(part).nextInt(7) * 50).mapToObj(item -> 1000 * part + item);
    }

    @Test
    void givesEveryItemInOrderOnTheCallingThread() {
        Thread caller = Thread.currentThread();
        for (int bytes : new int[] {1, 20_000, 50_000_000}) {
            List<Integer> given = new ArrayList<>();
            parts(30, bytes, OrderedPartsTest::itemsOf).forEach(3, item -> {
                assertThat(Thread.currentThread()).isSameAs(caller);
                given.add(item);
            });
            assertThat(given)
                    .isEqualTo(IntStream.range(0, 30)
                            .boxed()
                            .flatMap(OrderedPartsTest::itemsOf)
                            .toList());
        }
    }

    @Test
    void endlessPartsRunOnlyALittleAheadAndAreClosedWhenTheCallerFails() {
        AtomicLong ahead = new AtomicLong();
        AtomicInteger open = new AtomicInteger();
        AtomicInteger taken = new AtomicInteger();
        assertThatThrownBy(() -> parts(10, 1 << 20, part -> {
                            open.incrementAndGet();
                            return Stream.generate(() -> (int) ahead.incrementAndGet())
                                    .onClose(open::decrementAndGet);
                        })
                        .forEach(3, item -> {
                            ahead.decrementAndGet();
                            if (taken.incrementAndGet() == 2000) {
                                throw new IllegalStateException("the disk is full");
                            }
                        }))
                .hasMessage("the disk is full");
        assertThat(ahead.get()).isLessThan(140);
        assertThat(open.get()).isZero();
    }

    @Test
    void aStreamListsOnlyWhatIsAskedForAndThenTheRestInOrder() {
        AtomicInteger made = new AtomicInteger();
        Iterator<Integer> items = OrderedParts.overRange(
                        1000,
                        7,
                        (from, to) -> IntStream.range(from, to).boxed().peek(item -> made.incrementAndGet()),
                        item -> 1)
                .stream(part -> part < 30)
                .iterator();
        List<Integer> given = new ArrayList<>(List.of(items.next(), items.next()));
        assertThat(made.get()).isEqualTo(2);
        items.forEachRemaining(given::add);
        assertThat(given).isEqualTo(IntStream.range(0, 1000).boxed().toList());
    }

    @Test
    void aFailedPartIsThrownAndNothingAfterItIsGiven() {
        List<Integer> given = new ArrayList<>();
        assertThatThrownBy(() -> parts(
                                30, 1, part -> Stream.of(part == 7 ? Math.addExact(part, Integer.MAX_VALUE) : part))
                        .forEach(3, given::add))
                .isInstanceOf(ArithmeticException.class);
        assertThat(given)
                .isEqualTo(IntStream.range(0, Math.min(7, given.size())).boxed().toList());
    }

    @Test
    void theCallersDeadlineStopsAPartThatGivesNothing() {
        try (Deadline unused = Deadline.enforcedBy(() -> {
            throw new IllegalStateException("out of time");
        })) {
            assertThatThrownBy(() -> parts(
                                    2,
                                    1,
                                    part -> Stream.generate(() -> part).filter(item -> {
                                        Deadline.check();
                                        return false;
                                    }))
                            .forEach(2, item -> {}))
                    .hasMessage("out of time");
        }
    }
}
