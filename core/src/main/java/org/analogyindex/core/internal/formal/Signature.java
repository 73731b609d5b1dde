package org.analogyindex.core.internal.formal;

import java.util.List;

/**
 * The sum, modulo 2⁶⁴, of a fixed pseudo-random weight for each token. It is linear in the counts, so the answer to
 * {@code A : B :: C : ?} has the signature sig(B) + sig(C) - sig(A). Weights come from the tokens' text and are part
 * of the index format.
 *
 * @param bits how many bits of each weight are kept: 64, or fewer in tests that force chance matches
 */
public record Signature(int bits) {
    /** The signature that real indexes use. */
    public static final Signature FULL = new Signature(64);

    /** The weight of one token. */
    public long weight(String token) {
        long hash = 0x9E3779B97F4A7C15L;
        for (int i = 0; i < token.length(); i++) {
            hash = mix(hash + token.charAt(i));
        }
        return hash << (64 - bits);
    }

    /** The signature of a sentence. */
    public long of(List<String> tokens) {
        long sum = 0;
        for (String token : tokens) {
            sum += weight(token);
        }
        return sum;
    }

    /** The signature of a sentence of token ids, given each id's weight. */
    public static long of(int[] tokens, long[] weights) {
        long sum = 0;
        for (int token : tokens) {
            sum += weights[token];
        }
        return sum;
    }

    /** The SplitMix64 finaliser (Steele, Lea and Flood 2014): a bijection in which each bit moves all others. */
    public static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
