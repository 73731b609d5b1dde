package org.analogyindex.core.internal.formal;

import static org.analogyindex.testing.ObviousPieces.assertFits;
import static org.analogyindex.testing.ObviousPieces.letters;
import static org.analogyindex.testing.ObviousPieces.slowDegree;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.analogyindex.core.internal.formal.Factorisation.Piece;
import org.junit.jupiter.api.Test;

class FactorisationTest {
    @Test
    void cutsIntoTheFewestPieces() {
        assertThat(factorise("walk", "walked", "talk", "talked").degree()).hasValue(2);
        assertThat(factorise("do", "undoing", "tie", "untieing").pieces())
                .containsExactly(
                        new Piece(false, 0, 2, 0, 2), new Piece(true, 2, 2, 3, 3), new Piece(false, 0, 3, 0, 3));
    }

    @Test
    void aSwapOfOtherTokensHasNoFactorisation() {
        assertThat(factorise("ab", "ba", "cd", "dc")).isEqualTo(new Factorisation(List.of(), false));
    }

    @Test
    void degreeEqualsTheSlowVersionAndThePiecesFit() {
        Random random = new Random(1);
        int factorised = 0;
        for (int round = 0; round < 4000; round++) {
            String[] s = round % 2 == 0 ? built(random, 1 + random.nextInt(5), 2, 3) : shuffled(random);
            Factorisation found = factorise(s[0], s[1], s[2], s[3]);
            assertThat(found.cutShort()).isFalse();
            assertThat(found.degree()).as(Arrays.toString(s)).isEqualTo(slowDegree(s[0], s[1], s[2], s[3]));
            if (found.degree().isPresent()) {
                assertFits(found, s);
                factorised++;
            }
        }
        assertThat(factorised).isBetween(2100, 3900);
    }

    @Test
    void longSentencesGetTheirExactDegree() {
        Random random = new Random(2);
        String[] parts = new String[4];
        Arrays.setAll(parts, i -> letters(random, 2040, 26));
        Factorisation found = factorise(
                parts[0] + "1" + parts[1],
                parts[0] + "23" + parts[1],
                parts[2] + "1" + parts[3],
                parts[2] + "23" + parts[3]);
        assertThat(found.degree()).hasValue(3);
        assertThat(found.cutShort()).isFalse();

        Factorisation repeated = factorise("a".repeat(4000), "a".repeat(4010), "a".repeat(4086), "a".repeat(4096));
        assertThat(repeated.degree()).hasValue(2);
        assertThat(repeated.cutShort()).isFalse();
    }

    @Test
    void aHopelessSearchSaysThatItWasCutShort() {
        String run = "a".repeat(4000);
        assertThat(factorise(run + "bc", run + "acb", run + "de", run + "aed"))
                .isEqualTo(new Factorisation(List.of(), true));
    }

    /** Four sentences that are made of that many random pieces. */
    static String[] built(Random random, int pieces, int longest, int alphabet) {
        String[] s = {"", "", "", ""};
        for (int i = 0; i < pieces; i++) {
            String ofA = letters(random, random.nextInt(longest + 1), alphabet);
            String ofD = letters(random, random.nextInt(longest + 1), alphabet);
            s[0] += ofA;
            s[1 + i % 2] += ofA;
            s[2 - i % 2] += ofD;
            s[3] += ofD;
        }
        return s;
    }

    private static String[] shuffled(Random random) {
        String[] s = built(random, 3, 2, 3);
        s[3] = new StringBuilder(s[3]).reverse().toString();
        return s;
    }

    private static Factorisation factorise(String a, String b, String c, String d) {
        return Factorisation.of(ids(a), ids(b), ids(c), ids(d));
    }

    static int[] ids(String text) {
        return text.chars().toArray();
    }
}
