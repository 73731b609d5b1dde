package org.analogyindex.core.internal.ngrams;

import java.util.Arrays;

/**
 * Counts the n-grams of a corpus, and cuts the counts into one bucket for each sentence, for {@link Ngrams} to read.
 * The result depends only on the sentences and their order. Once built, it may be read from any thread.
 *
 * <p>Time and memory are bounded: of a corpus with over {@value #MOST_TOKENS} tokens, an even sample is counted.
 */
public final class NgramCounter {
    private static final int MOST_TOKENS = 8_000_000;

    /** With so few types, tokens are letters, and it takes more of them to say anything. */
    private static final int ALPHABET = 500;

    private static final int WORD_ORDER = 3;
    private static final int LETTER_ORDER = 5;

    /** A lookup scans its bucket, so a corpus of a few very long sentences keeps only its commoner n-grams. */
    private static final int MOST_ENTRIES_A_BUCKET = 256;

    private static final long COUNT = (1L << Ngrams.UNUSED_BITS) - 1;
    private static final int BATCH = 1024;

    /** Open addressing on the key's top bits. A slot is a key plus a count, or 0. No count can overflow its bits. */
    private long[] slots = new long[1 << 12];

    private int size;
    private final long[] batch = new long[BATCH];
    private int batched;

    private final byte[] entries;
    private final int[] starts;

    /**
     * Counts a corpus.
     *
     * @param sentences token ids
     * @param weights by token id, its {@link org.analogyindex.core.internal.formal.Signature} weight
     */
    public NgramCounter(int[][] sentences, long[] weights) {
        long tokens = 0;
        for (int[] sentence : sentences) {
            tokens += sentence.length + 1;
        }
        int order = weights.length <= ALPHABET ? LETTER_ORDER : WORD_ORDER;
        int stride = (int) (tokens / MOST_TOKENS + 1);
        long counted = 0;
        for (int i = 0; i < sentences.length; i += stride) {
            count(sentences[i], weights, order);
            counted += sentences[i].length + 1;
        }
        flush();
        add(Ngrams.key(Ngrams.EMPTY), Math.min(counted, COUNT));
        add(Ngrams.key(Ngrams.ORDER), order);
        starts = new int[sentences.length + 1];
        entries = sentences.length == 0 ? new byte[0] : cut(sentences.length);
        slots = new long[0];
    }

    /** The bucket to keep with the sentence of that number. It may be empty. */
    public byte[] bucket(int number) {
        return Arrays.copyOfRange(entries, starts[number], starts[number + 1]);
    }

    private void count(int[] sentence, long[] weights, int order) {
        for (int end = 0; end <= sentence.length; end++) {
            if (batched + order > BATCH) {
                flush();
            }
            long hash = Ngrams.EMPTY;
            for (int at = end; at > end - order && at >= -1; at--) {
                boolean inside = at >= 0 && at < sentence.length;
                hash = Ngrams.prepend(hash, inside ? weights[sentence[at]] : Ngrams.BOUNDARY);
                batch[batched++] = Ngrams.key(hash);
            }
        }
    }

    // Keys wait in a batch so that this loop is short, and the processor can wait for many cache misses at once.
    private void flush() {
        if ((size + BATCH + 2) * 10L > slots.length * 7L) {
            long[] old = slots;
            slots = new long[old.length * 4];
            size = 0;
            for (long slot : old) {
                if (slot != 0) {
                    add(slot & ~COUNT, slot & COUNT);
                }
            }
        }
        for (int i = 0; i < batched; i++) {
            add(batch[i], 1);
        }
        batched = 0;
    }

    private void add(long key, long count) {
        long[] slots = this.slots;
        int mask = slots.length - 1;
        int at = (int) (key >>> Long.numberOfLeadingZeros(mask));
        while (slots[at] != 0 && (slots[at] & ~COUNT) != key) {
            at = (at + 1) & mask;
        }
        if (slots[at] == 0) {
            size++;
            slots[at] = key;
        }
        slots[at] += count;
    }

    /** A counting sort of the entries by bucket. Slots are nearly in that order already, so memory is read in turn. */
    private byte[] cut(int buckets) {
        int least = leastCount((long) buckets * MOST_ENTRIES_A_BUCKET);
        int kept = 0;
        for (long slot : slots) {
            if ((slot & COUNT) >= least || (slot & ~COUNT) == Ngrams.key(Ngrams.ORDER)) {
                slots[kept++] = slot;
                starts[Ngrams.bucketOf(slot, buckets)] += Ngrams.ENTRY_BYTES;
            }
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        byte[] bytes = new byte[starts[buckets]];
        for (int i = 0; i < kept; i++) {
            long slot = slots[i];
            int bucket = Ngrams.bucketOf(slot, buckets);
            starts[bucket] -= Ngrams.ENTRY_BYTES;
            int at = starts[bucket];
            bytes[at] = (byte) (slot >>> 32);
            bytes[at + 1] = (byte) (slot >>> 24);
            bytes[at + 2] = (byte) Ngrams.encode((int) (slot & COUNT));
        }
        return bytes;
    }

    /** The lowest power of two such that the n-grams which are at least as common fit in the room. */
    private int leastCount(long room) {
        int least = 1;
        for (long fitting = size; fitting > room; ) {
            int tried = least *= 2;
            fitting =
                    Arrays.stream(slots).filter(slot -> (slot & COUNT) >= tried).count();
        }
        return least;
    }
}
