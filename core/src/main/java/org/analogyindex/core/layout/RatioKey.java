package org.analogyindex.core.layout;

import java.nio.ByteBuffer;
import org.analogyindex.core.formal.Signature;
import org.apache.lucene.util.BitUtil;
import org.apache.lucene.util.BytesRef;

/**
 * Names the short sides of a ratio class and of its mirror image. As a Lucene term it sorts the largest class first, so
 * the terms dictionary is the order of a listing. Two classes may share a key by chance: readers check the counts.
 *
 * @param size the number of short sides
 * @param signature sig(A) - sig(B), in whichever direction is not negative
 */
public record RatioKey(int size, int distance, long signature) {
    static final int BYTES = 14;

    /** One number for all short sides that share a key, by which a build counts them to learn the key's size. */
    public static long group(long ratio, int distance) {
        return Signature.mix(Signature.mix(Math.abs(ratio)) + distance);
    }

    /** Whether the class is its own mirror image, as reorderings are. Its pairs are then posted in both directions. */
    public boolean isSymmetric() {
        return signature == -signature;
    }

    void write(byte[] term) {
        BitUtil.VH_BE_INT.set(term, 0, ~size);
        BitUtil.VH_BE_SHORT.set(term, 4, (short) distance);
        BitUtil.VH_BE_LONG.set(term, 6, signature);
    }

    BytesRef toTerm() {
        byte[] term = new byte[BYTES];
        write(term);
        return new BytesRef(term);
    }

    static RatioKey read(BytesRef term) {
        ByteBuffer bytes = ByteBuffer.wrap(term.bytes, term.offset, term.length);
        return new RatioKey(~bytes.getInt(), bytes.getChar(), bytes.getLong());
    }
}
