package org.analogyindex.core.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shares numbered parts of a job among a set number of threads, each with scratch state of its own. */
public final class Parallel {
    private Parallel() {}

    /** One thread for each core. */
    public static int allCores() {
        return Runtime.getRuntime().availableProcessors();
    }

    /**
     * Runs parts 0 to {@code parts - 1}, each once, starting them in that order. Every thread, the caller's included,
     * gets one worker. After a failure no further part starts, and the failure is thrown here. It never returns or
     * throws while a part is still running.
     *
     * @throws CancellationException if the calling thread is interrupted
     */
    public static void run(int threads, int parts, Supplier<? extends IntConsumer> workers) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Runnable loop = () -> {
            IntConsumer worker = workers.get();
            for (int part = next.getAndIncrement();
                    part < parts && failure.get() == null;
                    part = next.getAndIncrement()) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException("interrupted");
                }
                worker.accept(part);
            }
        };
        besideCaller(Math.min(threads, parts) - 1, loop, loop, failure);
    }

    /** Runs a job on each of some new threads, and another on this one. When all have ended, throws the first failure. */
    static void besideCaller(int threads, Runnable job, Runnable own) {
        besideCaller(threads, job, own, new AtomicReference<>());
    }

    private static void besideCaller(int threads, Runnable job, Runnable own, AtomicReference<Throwable> failure) {
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i <= threads; i++) {
            helpers.add(start(() -> runNotingFailure(job, failure), "analogy-worker-" + i));
        }
        runNotingFailure(own, failure);
        // The caller may close what the helpers read, so it waits for them even when interrupted. They are not
        // interrupted in turn, since that would close any file channel that they share.
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                    failure.compareAndSet(null, new CancellationException("interrupted"));
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        rethrow(failure.get());
    }

    /**
     * Starts a job on a thread of its own, if more than one is allowed. Otherwise it runs when its result is asked for.
     *
     * @return what waits for the result, and throws the job's failure
     */
    public static <T> Supplier<T> aside(int threads, Supplier<T> job) {
        if (threads == 1) {
            return job;
        }
        CompletableFuture<T> result = CompletableFuture.supplyAsync(job, task -> start(task, "analogy-aside"));
        return () -> {
            try {
                return result.join();
            } catch (CompletionException e) {
                rethrow(e.getCause());
                throw e;
            }
        };
    }

    private static void runNotingFailure(Runnable job, AtomicReference<Throwable> failure) {
        try {
            job.run();
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
        }
    }

    private static Thread start(Runnable task, String name) {
        Thread thread = new Thread(Deadline.inherited(task), name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static void rethrow(@Nullable Throwable failure) {
        if (failure instanceof RuntimeException e) {
            throw e;
        } else if (failure instanceof Error e) {
            throw e;
        }
    }
}
