package org.analogyindex.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Small seeded corpora that are dense in awkward analogies. Tokens are single letters. */
public final class RandomCorpora {
    private static final int[] LONG_LENGTHS = {63, 64, 65, 200};

    private RandomCorpora() {}

    /**
     * Distinct sentences. By the seed they are short ones over a tiny alphabet (rich in anagrams and in A:B::B:D),
     * frames with slots over a wider one, or small edits of stems whose lengths lie around the 64-bit boundary.
     */
    public static List<List<String>> of(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Set<List<String>> sentences = new LinkedHashSet<>();
        if (seed % 4 < 2) {
            int alphabet = 1 + random.nextInt(4);
            for (int i = 0; i < 26; i++) {
                sentences.add(letters(random, 1 + random.nextInt(5), alphabet));
            }
        } else if (seed % 4 == 2) {
            for (int i = 0; i < 4; i++) {
                addEdits(sentences, letters(random, 1 + random.nextInt(5), 20), random, 7);
            }
        } else {
            for (int i = 0; i < 2; i++) {
                addEdits(sentences, letters(random, LONG_LENGTHS[random.nextInt(4)] - 1, 4), random, 7);
            }
        }
        return List.copyOf(sentences);
    }

    /** The same sentences as lines, with that text between tokens. */
    public static List<String> lines(long seed, String separator) {
        return of(seed).stream().map(tokens -> String.join(separator, tokens)).toList();
    }

    private static void addEdits(Set<List<String>> sentences, List<String> stem, Random random, int count) {
        for (int i = 0; i < count; i++) {
            List<String> edited = new ArrayList<>(stem);
            for (String token : letters(random, random.nextInt(3), 3)) {
                edited.add(random.nextBoolean() ? edited.size() : random.nextInt(edited.size()), token);
            }
            if (random.nextInt(4) == 0) {
                Collections.swap(edited, 0, edited.size() - 1);
            }
            sentences.add(edited);
        }
    }

    private static List<String> letters(Random random, int length, int alphabet) {
        return random.ints(length, 0, alphabet)
                .mapToObj(i -> Character.toString('a' + i))
                .toList();
    }
}
