package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.LongFunction;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;

/**
 * The postings of one indexed field, waiting to be written. A term is a prefix, which the caller names by a number, and
 * then eight bytes of suffix, in a field that has suffixes. No prefix of such a field may start another. Not thread-safe.
 *
 * <p>Postings are appended to their prefix's group, and each group is sorted once. Lucene's own buffer would hash every
 * term, and with millions of ratios would mostly wait for memory.
 */
final class PostingsBuffer {
    private static final int GROUP_BYTES = 128;

    final IndexOptions options;
    private final LongFunction<BytesRef> prefixes;
    private final Long2ObjectOpenHashMap<Group> groups = new Long2ObjectOpenHashMap<>();
    private long bytesUsed;

    /** The postings of one prefix. A <em>place</em> is a document in the high half, and a position in the low. */
    static final class Group {
        final BytesRef prefix;
        /** With their sign bits flipped, so that they sort as their bytes do. Empty in a field without suffixes. */
        long[] suffixes = {};

        long[] places = {};
        int size;

        private Group(BytesRef prefix) {
            this.prefix = prefix;
        }
    }

    /**
     * An empty buffer.
     *
     * @param prefixes gives each number its bytes, and different numbers different bytes
     */
    PostingsBuffer(IndexOptions options, LongFunction<BytesRef> prefixes) {
        this.options = options;
        this.prefixes = prefixes;
    }

    /** Posts a term that has no suffix. Documents must not descend, and a repeat is dropped. */
    void add(long prefix, int document) {
        Group group = group(prefix);
        long place = (long) document << 32;
        if (group.size == 0 || group.places[group.size - 1] != place) {
            append(group, place);
        }
    }

    /** Posts a term that has a suffix, in any order. */
    void add(long prefix, long suffix, int document, int position) {
        Group group = group(prefix);
        group.suffixes = roomFor(group.suffixes, group.size);
        group.suffixes[group.size] = suffix ^ Long.MIN_VALUE;
        append(group, (long) document << 32 | position);
    }

    long bytesUsed() {
        return bytesUsed;
    }

    /** Puts the postings in Lucene's order: by term, then by place. */
    SortedPostings sort() {
        Group[] sorted = groups.values().toArray(new Group[0]);
        Arrays.sort(sorted, Comparator.comparing(group -> group.prefix));
        for (Group group : sorted) {
            if (group.suffixes.length > 0) {
                LongArrays.radixSort(group.suffixes, group.places, 0, group.size);
            }
        }
        return new SortedPostings(sorted, options);
    }

    void clear() {
        groups.clear();
        bytesUsed = 0;
    }

    private Group group(long prefix) {
        Group group = groups.get(prefix);
        if (group == null) {
            group = new Group(prefixes.apply(prefix));
            groups.put(prefix, group);
            bytesUsed += GROUP_BYTES;
        }
        return group;
    }

    private void append(Group group, long place) {
        group.places = roomFor(group.places, group.size);
        group.places[group.size++] = place;
    }

    private long[] roomFor(long[] values, int index) {
        if (index < values.length) {
            return values;
        }
        int more = index / 2 + 2;
        bytesUsed += (long) more * Long.BYTES;
        return ArrayUtil.growExact(values, index + more);
    }
}
