package org.analogyindex.core.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The ordered parallel map. It makes the parts of a long listing on several threads, and hands their items to the calling
 * thread in order. Memory is bounded, however long a part is: a thread that is ahead waits. No thread outlives a call, so
 * what the threads read can be closed between any two.
 *
 * @param <P> what names a part
 * @param <T> an item
 */
public final class OrderedParts<P, T> {
    /** Items are handed over in blocks of about so many bytes. */
    private static final int BLOCK = 1 << 17;

    /** How many bytes may wait for the caller. It is little, since the garbage collector copies what waits. */
    private static final long AHEAD = 1 << 21;

    /** The same while the caller is idle, as it is when one slow part holds up the others. */
    private static final long AHEAD_WHILE_IDLE = 1 << 27;

    /** The one thread that takes the items of a stream cannot keep up with more than these. */
    private static final int MOST_THREADS = 6;

    private static final long DEADLINE_CHECK_MILLIS = 50;

    private final Supplier<@Nullable P> parts;
    private final Supplier<? extends Function<P, Stream<T>>> listers;
    private final ToIntFunction<T> bytesOf;

    // This object's lock guards all of these, and the blocks of each part.
    private final Queue<Part> started = new ArrayDeque<>();
    private long waitingBytes;
    private long mostWhileIdle;
    private boolean allStarted;
    private boolean callerIsIdle;
    private volatile boolean stopped;

    private record Block<T>(List<T> items, long bytes) {}

    /**
     * Prepares one run.
     *
     * @param parts gives the parts in order, and then null; it is called by one thread at a time
     * @param listers gives each thread its own way to list a part
     * @param bytesOf about how much memory an item takes
     */
    public OrderedParts(
            Supplier<@Nullable P> parts, Supplier<? extends Function<P, Stream<T>>> listers, ToIntFunction<T> bytesOf) {
        this.parts = parts;
        this.listers = listers;
        this.bytesOf = bytesOf;
    }

    /** Lists the items that belong to the numbers from one up to another. */
    public interface RangeLister<T> {
        Stream<T> list(int from, int to);
    }

    /** Prepares a run over the numbers from 0 to {@code size - 1}, so many at a time. A part is named by its first. */
    public static <T> OrderedParts<Integer, T> overRange(
            int size, int partSize, RangeLister<T> lister, ToIntFunction<T> bytesOf) {
        AtomicLong next = new AtomicLong();
        return new OrderedParts<Integer, T>(
                () -> next.get() < size ? (int) next.getAndAdd(partSize) : null,
                () -> from -> lister.list(from, from + Math.min(partSize, size - from)),
                bytesOf);
    }

    /**
     * Gives every item to an action, on the calling thread. The first failure of any thread is thrown here.
     *
     * @throws CancellationException if the calling thread is interrupted
     */
    public void forEach(int threads, Consumer<? super T> action) {
        try (Heap.Reservation memory = new Heap.Reservation()) {
            synchronized (this) {
                mostWhileIdle = Math.max(AHEAD, memory.addUpTo(Math.min(AHEAD_WHILE_IDLE, Heap.BUDGET / 16)));
            }
            Parallel.besideCaller(
                    threads,
                    () -> untilStopped(() -> {
                        try (Deadline unused = Deadline.enforcedBy(this::checkRunning)) {
                            listParts(listers.get());
                        }
                    }),
                    () -> untilStopped(() -> {
                        for (Block<T> block = take(); block != null; block = take()) {
                            block.items().forEach(action);
                        }
                    }));
        }
    }

    /**
     * The items as a stream. Read item by item, it runs on the caller's thread and does no more than it must, so that a
     * first page is quick. Asked for all that is left, it lists the parts on several cores.
     *
     * @param alone which of the first parts must have no other listed beside them
     */
    public Stream<T> stream(Predicate<P> alone) {
        Steps steps = new Steps(alone);
        return StreamSupport.stream(steps, false).onClose(() -> steps.part.close());
    }

    /** Lists parts on the caller's thread. */
    private final class Steps extends Spliterators.AbstractSpliterator<T> {
        private final Predicate<P> alone;
        private final Function<P, Stream<T>> lister = listers.get();
        private @Nullable P next = parts.get();
        private Stream<T> part = Stream.empty();
        private Spliterator<T> items = Spliterators.emptySpliterator();

        Steps(Predicate<P> alone) {
            super(Long.MAX_VALUE, ORDERED);
            this.alone = alone;
        }

        @Override
        public boolean tryAdvance(Consumer<? super T> action) {
            while (!items.tryAdvance(action)) {
                if (!startPartIf(any -> true)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public void forEachRemaining(Consumer<? super T> action) {
            do {
                items.forEachRemaining(action);
            } while (startPartIf(alone));
            if (next != null) {
                new OrderedParts<>(this::takePart, listers, bytesOf)
                        .forEach(Math.min(MOST_THREADS, Parallel.allCores()), action);
            }
        }

        /** It is never split, so a later stage of the stream can number the items. */
        @Override
        public @Nullable Spliterator<T> trySplit() {
            return null;
        }

        private boolean startPartIf(Predicate<P> test) {
            part.close();
            P name = next != null && test.test(next) ? takePart() : null;
            if (name != null) {
                part = lister.apply(name);
                items = part.spliterator();
            }
            return name != null;
        }

        private @Nullable P takePart() {
            P name = next;
            next = name == null ? null : parts.get();
            return name;
        }
    }

    /** Runs one thread's job. If it fails, the other threads stop, and their own ends are no failures. */
    private void untilStopped(Runnable job) {
        try {
            job.run();
        } catch (RuntimeException | Error e) {
            synchronized (this) {
                if (!stopped) {
                    stopped = true;
                    notifyAll();
                    throw e;
                }
            }
        }
    }

    private void listParts(Function<P, Stream<T>> lister) {
        for (Part part = start(); part != null; part = start()) {
            try (Stream<T> items = lister.apply(part.name)) {
                items.forEach(part::add);
            }
            part.handOver(true);
        }
    }

    private synchronized @Nullable Part start() {
        P name = allStarted ? null : parts.get();
        if (name == null) {
            allStarted = true;
            notifyAll();
            return null;
        }
        Part part = new Part(name);
        started.add(part);
        return part;
    }

    /** The next block, or null after the last. */
    private synchronized @Nullable Block<T> take() {
        while (!(allStarted && started.isEmpty())) {
            checkRunning();
            Deadline.check();
            Part first = started.peek();
            if (first != null && !first.blocks.isEmpty()) {
                Block<T> block = first.blocks.remove();
                waitingBytes -= block.bytes();
                callerIsIdle = false;
                notifyAll();
                return block;
            } else if (first != null && first.ended) {
                started.remove();
            } else {
                callerIsIdle = true;
                notifyAll();
                await();
            }
        }
        return null;
    }

    private void checkRunning() {
        if (stopped || Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Each caller has the loop.
    private void await() {
        try {
            wait(DEADLINE_CHECK_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        checkRunning();
    }

    /** A part that a thread has started. */
    private final class Part {
        final P name;
        final Queue<Block<T>> blocks = new ArrayDeque<>();
        boolean ended;

        private List<T> items = new ArrayList<>();
        private long bytes;

        Part(P name) {
            this.name = name;
        }

        void add(T item) {
            items.add(item);
            bytes += bytesOf.applyAsInt(item);
            if (bytes >= BLOCK) {
                handOver(false);
            }
        }

        void handOver(boolean last) {
            synchronized (OrderedParts.this) {
                checkRunning();
                blocks.add(new Block<>(items, bytes));
                waitingBytes += bytes;
                ended = last;
                OrderedParts.this.notifyAll();
                // The part that the caller is reading must go on, however much the others have made.
                while (waitingBytes > (callerIsIdle ? mostWhileIdle : AHEAD)
                        && !(started.peek() == this && blocks.size() <= 2)) {
                    await();
                }
            }
            items = new ArrayList<>();
            bytes = 0;
        }
    }
}
