package org.analogyindex.server;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.IoErrors;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** The served indexes by name, each kept up to date with its folder. Thread-safe. */
final class ServedIndexes implements Closeable {
    private static final int POLL_MILLIS = 250;

    private final Map<String, LiveIndex> byName;
    private final Consumer<String> log;
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
    /** For each folder that could not be read, the {@link System#nanoTime} before which it is left alone. */
    private final Map<String, Long> retryAt = new HashMap<>();

    private final Future<?> watching;

    private ServedIndexes(Map<String, LiveIndex> byName, Consumer<String> log) {
        this.byName = byName;
        this.log = log;
        watching = watcher.scheduleWithFixedDelay(this::refresh, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** A server that is not private tells nobody where its folders lie, so its advice has only their names. */
    static ServedIndexes open(List<Path> folders, boolean isPrivate, Consumer<String> log) {
        Map<String, LiveIndex> byName = new LinkedHashMap<>();
        try {
            for (Path folder : folders) {
                String name =
                        Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "index");
                if (byName.containsKey(name)) {
                    throw new BadInputException(
                            "index",
                            "two indexes would be named '" + name + "'",
                            Hint.of("rename a folder, or serve it through a link with another name"));
                }
                byName.put(
                        name,
                        open(
                                folder,
                                isPrivate ? folder.toAbsolutePath().normalize().toString() : name));
            }
        } catch (RuntimeException e) {
            IOUtils.closeWhileHandlingException(byName.values());
            throw e;
        }
        return new ServedIndexes(byName, log);
    }

    private static LiveIndex open(Path folder, String shownPath) {
        try {
            return new LiveIndex(folder, shownPath);
        } catch (IOException e) {
            throw IoErrors.cannot("open the index " + folder, e);
        }
    }

    /** The default first. */
    List<String> names() {
        return List.copyOf(byName.keySet());
    }

    /** The index of that name, or the default one for null. */
    LiveIndex named(@Nullable String name) {
        LiveIndex index = name == null ? byName.values().iterator().next() : byName.get(name);
        if (index == null) {
            throw new ApiError(
                    ApiError.Code.UNKNOWN_INDEX,
                    "index",
                    "no index is named '" + name + "'",
                    "give one of " + String.join(", ", names()));
        }
        return index;
    }

    /** A folder that cannot be read may be half-way through being replaced, so the open commit is still served. */
    private synchronized void refresh() {
        if (watcher.isShutdown()) {
            return;
        }
        byName.forEach((name, index) -> {
            long start = System.nanoTime();
            if (start - retryAt.getOrDefault(name, start) < 0) {
                return;
            }
            try {
                String before = commitOf(index);
                index.maybeRefreshBlocking();
                retryAt.remove(name);
                if (!commitOf(index).equals(before)) {
                    log.accept("Reloaded " + name + ".");
                }
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                // Verifying a large damaged index over and over must not take a whole core.
                long now = System.nanoTime();
                if (retryAt.put(name, now + 20 * (now - start)) == null) {
                    log.accept("Still serving the last build of " + name + " (" + e.getMessage() + ").");
                }
            }
        });
    }

    private static String commitOf(LiveIndex index) throws IOException {
        ServedCommit commit = index.acquire();
        index.release(commit);
        return commit.id();
    }

    /** Stops watching. A commit that a request still holds stays open until that request ends. */
    @Override
    public synchronized void close() throws IOException {
        watching.cancel(false);
        watcher.shutdown();
        IOUtils.close(byName.values());
    }
}
