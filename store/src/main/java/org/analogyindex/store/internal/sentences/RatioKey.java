package org.analogyindex.store.internal.sentences;

import java.nio.ByteBuffer;
import org.analogyindex.core.internal.formal.Signature;
import org.apache.lucene.util.BytesRef;

/**
 * The Lucene term under which the pairs of a ratio class are stored, both A:B and B:A. Terms sort the largest class
 * first, so a listing reads them in order. Two classes may share a key by chance: readers check the counts.
 *
 * @param size the number of short sides
 * @param signature sig(A) - sig(B), in whichever direction is not negative
 */
public record RatioKey(int size, int distance, long signature) {
    private static final int PREFIX_BYTES = 6;

    /** One number for all short sides that share a key, by which a build counts them to learn the key's size. */
    public static long group(long ratio, int distance) {
        return Signature.mix(Signature.mix(Math.abs(ratio)) + distance);
    }

    /** Whether the class is its own mirror image, as reorderings are. Its pairs are then posted in both directions. */
    public boolean isSymmetric() {
        return signature == -signature;
    }

    /** The size and the distance, which are a term's first six bytes. The signature is the rest. */
    long prefix() {
        return (long) ~size << Short.SIZE | distance;
    }

    static BytesRef prefixBytes(long prefix) {
        return new BytesRef(ByteBuffer.allocate(Long.BYTES).putLong(prefix).array(), 2, PREFIX_BYTES);
    }

    BytesRef toTerm() {
        byte[] both = ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(prefix())
                .putLong(signature)
                .array();
        return new BytesRef(both, 2, PREFIX_BYTES + Long.BYTES);
    }

    static RatioKey read(BytesRef term) {
        ByteBuffer bytes = ByteBuffer.wrap(term.bytes, term.offset, term.length);
        return new RatioKey(~bytes.getInt(), bytes.getChar(), bytes.getLong());
    }
}
