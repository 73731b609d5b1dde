package org.analogyindex.searcher.internal.cluster;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.analogyindex.core.IoFailureException;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.IoErrors;
import org.jspecify.annotations.Nullable;

/**
 * Numbered queues of records, which move to one temporary file whenever they hold too much, or the heap is short.
 * On Unix that file has no
 * name once it is open, so even a killed process leaves nothing behind. Not thread-safe.
 */
final class SpillingQueues implements AutoCloseable {
    private final int memoryInts;
    private final Int2ObjectOpenHashMap<Bucket> buckets = new Int2ObjectOpenHashMap<>();
    private final Heap.Reservation memory = new Heap.Reservation();
    private int held;
    private @Nullable FileChannel file;

    private record Block(long position, int ints) {}

    private static final class Bucket {
        final Queue<Block> written = new ArrayDeque<>(1);
        IntArrayList recent = new IntArrayList();
    }

    /** Keeps about that many ints in memory. */
    SpillingQueues(int memoryInts) {
        this.memoryInts = memoryInts;
    }

    /** Adds a record to a queue. */
    void add(int queue, int[] record) {
        IntArrayList recent = buckets.computeIfAbsent(queue, unused -> new Bucket()).recent;
        recent.addElements(recent.size(), record);
        held += record.length;
        if (held > memoryInts || !memory.tryAdd((long) record.length * Integer.BYTES)) {
            flush();
        }
    }

    /** The numbers of the queues that hold anything, in ascending order. */
    int[] queues() {
        int[] numbers = buckets.keySet().toIntArray();
        Arrays.sort(numbers);
        return numbers;
    }

    /** Takes some whole records from the front of a queue, or returns null if it is empty. */
    int @Nullable [] take(int queue) {
        Bucket bucket = buckets.get(queue);
        if (bucket == null) {
            return null;
        }
        Block block = bucket.written.poll();
        if (block != null) {
            return read(block);
        }
        buckets.remove(queue);
        held -= bucket.recent.size();
        return bucket.recent.isEmpty() ? null : bucket.recent.toIntArray();
    }

    @Override
    public void close() {
        memory.close();
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw fault(e);
        }
    }

    private void flush() {
        try {
            for (Bucket bucket : buckets.values()) {
                if (!bucket.recent.isEmpty()) {
                    ByteBuffer bytes = buffer(bucket.recent.size());
                    bytes.asIntBuffer().put(bucket.recent.elements(), 0, bucket.recent.size());
                    bucket.written.add(new Block(file().position(), bucket.recent.size()));
                    while (bytes.hasRemaining()) {
                        file().write(bytes);
                    }
                    bucket.recent = new IntArrayList();
                }
            }
            held = 0;
            memory.close();
        } catch (IOException e) {
            throw fault(e);
        }
    }

    private int[] read(Block block) {
        ByteBuffer bytes = buffer(block.ints());
        try {
            while (bytes.hasRemaining()) {
                if (file().read(bytes, block.position() + bytes.position()) < 0) {
                    throw new EOFException();
                }
            }
        } catch (IOException e) {
            throw fault(e);
        }
        int[] records = new int[block.ints()];
        bytes.flip().asIntBuffer().get(records);
        return records;
    }

    private FileChannel file() throws IOException {
        if (file == null) {
            file = FileChannel.open(Files.createTempFile("analogy-ratios", null), READ, WRITE, DELETE_ON_CLOSE);
        }
        return file;
    }

    private static ByteBuffer buffer(int ints) {
        return ByteBuffer.allocate(ints * Integer.BYTES).order(ByteOrder.nativeOrder());
    }

    /** Never bad input: whoever asked the question did not choose this folder. */
    private static IoFailureException fault(IOException cause) {
        String action = "keep ratios in the temporary folder " + System.getProperty("java.io.tmpdir")
                + " (-Djava.io.tmpdir names another)";
        return new IoFailureException(IoErrors.cannot(action, cause).problem(), cause);
    }
}
