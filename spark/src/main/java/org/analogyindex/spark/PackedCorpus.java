package org.analogyindex.spark;

import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import org.analogyindex.core.internal.search.BagOrder;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;

/**
 * The sentences' token ids and the tokens' weights, packed for the trip to the executors. They travel in the order of the
 * search, so that no executor has to sort them. Immutable.
 */
final class PackedCorpus implements Serializable {
    private static final long serialVersionUID = 1;
    /** Sentences are packed in runs, since all of them may not fit in one array. */
    private static final int RUN = 1 << 14;

    private final int size;
    private final byte[][] runs;
    private final long[] weights;

    /** Packs a corpus, given its sentences and their ids in the order of the search. */
    PackedCorpus(int[][] sentences, int[] ids, long[] weights) {
        size = sentences.length;
        runs = new byte[(size + RUN - 1) / RUN][];
        Arrays.setAll(runs, run -> Uncheck.get(() -> pack(sentences, ids, run * RUN, Math.min(size, (run + 1) * RUN))));
        this.weights = weights;
    }

    int size() {
        return size;
    }

    long[] weights() {
        return weights;
    }

    BagOrder unpack(int threads) {
        int[] ids = new int[size];
        int[][] sentences = new int[size][];
        int at = 0;
        for (byte[] run : runs) {
            for (ByteArrayDataInput in = new ByteArrayDataInput(run); !in.eof(); at++) {
                ids[at] = in.readVInt();
                sentences[at] = new int[in.readVInt()];
                for (int i = 0; i < sentences[at].length; i++) {
                    sentences[at][i] = in.readVInt();
                }
            }
        }
        return BagOrder.ofSorted(ids, sentences, weights.length, threads);
    }

    /** A digest of all that a search reads. Any change of corpus or settings that could alter its result alters this. */
    String digest() {
        MessageDigest digest = DigestUtils.getSha256Digest();
        ByteBuffer head = ByteBuffer.allocate(Long.BYTES * (weights.length + 1));
        head.asLongBuffer().put(weights.length).put(weights);
        digest.update(head);
        Arrays.stream(runs).forEach(digest::update);
        return HexFormat.of().formatHex(digest.digest());
    }

    private static byte[] pack(int[][] sentences, int[] ids, int from, int to) throws IOException {
        ByteBuffersDataOutput out = new ByteBuffersDataOutput();
        for (int at = from; at < to; at++) {
            out.writeVInt(ids[at]);
            out.writeVInt(sentences[at].length);
            for (int token : sentences[at]) {
                out.writeVInt(token);
            }
        }
        return out.toArrayCopy();
    }
}
