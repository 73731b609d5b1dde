package org.analogyindex.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.stream.Stream;

/** The summary by which expected results are given: it ignores order, and the form that an analogy is written in. */
public record Digest(long lines, long distinct, String sum) {
    /** Digests lines of four tab-separated sentences. */
    public static Digest of(Stream<String> tsv) {
        long[] hashes = tsv.mapToLong(Digest::hash).toArray();
        long[] distinct = Arrays.stream(hashes).sorted().distinct().toArray();
        return new Digest(
                hashes.length,
                distinct.length,
                String.format("%016x", Arrays.stream(distinct).sum()));
    }

    private static long hash(String line) {
        String[] x = line.split("\t", -1);
        try {
            byte[] key = Obvious.key(x[0], x[1], x[2], x[3]).getBytes(UTF_8);
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(key))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
