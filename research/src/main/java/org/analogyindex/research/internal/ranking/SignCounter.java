package org.analogyindex.research.internal.ranking;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Counts a tile's margins whose sign bit is clear. Java 17 cannot vectorise a test of floats, but it can copy their bits
 * into integers, and vectorise a count of those. Not thread-safe.
 */
final class SignCounter {
    private static final int QUARTER = RankCounter.WIDTH / 4;

    private final ByteBuffer bytes =
            ByteBuffer.allocate(Float.BYTES * RankCounter.WIDTH).order(ByteOrder.nativeOrder());
    private final FloatBuffer asFloats = bytes.asFloatBuffer();
    private final IntBuffer asIntegers = bytes.asIntBuffer();
    private final int[] bits = new int[RankCounter.WIDTH];

    int reaching(float[] margins) {
        asFloats.put(0, margins);
        asIntegers.get(0, bits);
        return RankCounter.WIDTH - negative(bits);
    }

    private static int negative(int[] bits) {
        int count = 0;
        for (int j = 0; j < QUARTER; j++) {
            count += ((bits[j] >>> 31) + (bits[j + QUARTER] >>> 31))
                    + ((bits[j + 2 * QUARTER] >>> 31) + (bits[j + 3 * QUARTER] >>> 31));
        }
        return count;
    }
}
