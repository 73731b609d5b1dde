package org.analogyindex.core.internal.formal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.analogyindex.testing.Obvious;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    @Test
    void distanceAgreesWithTheTableAtEveryWordBoundary() {
        Random random = new Random(1);
        Distance distance = new Distance(30);
        int[] lengths = {0, 1, 7, 63, 64, 65, 127, 128, 129, 200};
        for (int round = 0; round < 1500; round++) {
            int alphabet = 1 + random.nextInt(round % 2 == 0 ? 3 : 30);
            int[] x = random.ints(lengths[random.nextInt(10)], 0, alphabet).toArray();
            int[] y = random.ints(lengths[random.nextInt(10)], 0, alphabet).toArray();
            assertThat(distance.from(x).to(y)).isEqualTo(Obvious.distance(boxed(x), boxed(y)));
        }
    }

    @Test
    void agreesWithTheDefinitionWhenScratchIsReused() {
        Random random = new Random(2);
        CountCheck countCheck = new CountCheck(2);
        Distance distance = new Distance(2);
        int held = 0;
        for (int round = 0; round < 50_000; round++) {
            int[][] s = new int[4][];
            Arrays.setAll(s, i -> random.ints(1 + random.nextInt(3), 0, 2).toArray());
            boolean holds = Obvious.holds(boxed(s[0]), boxed(s[1]), boxed(s[2]), boxed(s[3]));
            assertThat(Verdict.of(s[0], s[1], s[2], s[3], countCheck, distance) == Verdict.HOLDS)
                    .isEqualTo(holds);
            held += holds ? 1 : 0;
        }
        assertThat(held).isGreaterThan(100);
    }

    @ParameterizedTest
    @CsvSource({
        "walk, walked, talk, talked, HOLDS",
        "a, aa, aa, aaa, HOLDS",
        "xsy, ysx, xmy, ymx, HOLDS",
        "walk, walked, talk, talks, COUNTS_DIFFER",
        "walk, walked, talk, edtlak, RATIO_DISTANCES_DIFFER",
        "walk, walked, talk, edtalk, CROSS_DISTANCES_DIFFER",
        "walk, walk, talk, talk, TRIVIAL",
        "ab, ba, ba, ab, TRIVIAL"
    })
    void namesTheConditionThatFails(String a, String b, String c, String d, Verdict expected) {
        assertThat(Verdict.of(letters(a), letters(b), letters(c), letters(d))).isEqualTo(expected);
    }

    private static List<String> letters(String word) {
        return word.chars().mapToObj(Character::toString).toList();
    }

    private static List<Integer> boxed(int[] tokens) {
        return Arrays.stream(tokens).boxed().toList();
    }
}
