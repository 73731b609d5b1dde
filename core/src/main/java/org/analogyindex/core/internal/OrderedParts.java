package org.analogyindex.core.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the parts of a long listing on several threads, and hands their items to the calling thread in order. Memory is
 * bounded, however long a part is: a thread that is ahead waits.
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
    private static final long AHEAD_WHILE_IDLE =
            Math.min(1 << 27, Runtime.getRuntime().maxMemory() / 32);

    private static final long DEADLINE_CHECK_MILLIS = 50;

    private final Supplier<@Nullable P> parts;
    private final ToIntFunction<T> bytesOf;

    // This object's lock guards all of these, and the blocks of each part.
    private final Queue<Part> started = new ArrayDeque<>();
    private long waitingBytes;
    private boolean allStarted;
    private boolean callerIsIdle;
    private volatile boolean stopped;

    private record Block<T>(List<T> items, long bytes) {}

    /**
     * Prepares one run.
     *
     * @param parts gives the parts in order, and then null; it is called by one thread at a time
     * @param bytesOf about how much memory an item takes
     */
    public OrderedParts(Supplier<@Nullable P> parts, ToIntFunction<T> bytesOf) {
        this.parts = parts;
        this.bytesOf = bytesOf;
    }

    /**
     * Gives every item to an action, on the calling thread. The first failure of any thread is thrown here. It never
     * returns or throws while another thread is still at work.
     *
     * @param listers gives each thread its own way to list a part
     * @throws CancellationException if the calling thread is interrupted
     */
    public void forEach(int threads, Supplier<Function<P, Stream<T>>> listers, Consumer<? super T> action) {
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
                while (waitingBytes > (callerIsIdle ? AHEAD_WHILE_IDLE : AHEAD)
                        && !(started.peek() == this && blocks.size() <= 2)) {
                    await();
                }
            }
            items = new ArrayList<>();
            bytes = 0;
        }
    }
}
