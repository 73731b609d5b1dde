package org.analogyindex.core.internal.equation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.analogyindex.core.internal.equation.Factorisation.Piece;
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

    /** Tries every first piece, with ever more pieces allowed. */
    static OptionalInt slowDegree(String a, String b, String c, String d) {
        List<List<String>> rests = List.of(List.of(a, b, c, d));
        for (int pieces = 1; pieces <= Math.max(1, a.length() + d.length()); pieces++) {
            List<List<String>> next = new ArrayList<>();
            for (List<String> r : rests) {
                for (int x = 0; x <= r.get(0).length(); x++) {
                    for (int y = 0; y <= r.get(3).length(); y++) {
                        String ofA = r.get(0).substring(0, x);
                        String ofD = r.get(3).substring(0, y);
                        if (r.get(1).startsWith(ofA) && r.get(2).startsWith(ofD)) {
                            next.add(drop(r, x, x, y, y));
                        }
                        if (r.get(2).startsWith(ofA) && r.get(1).startsWith(ofD)) {
                            next.add(drop(r, x, y, x, y));
                        }
                    }
                }
            }
            if (next.contains(List.of("", "", "", ""))) {
                return OptionalInt.of(pieces);
            }
            rests = next.stream().distinct().toList();
        }
        return OptionalInt.empty();
    }

    private static List<String> drop(List<String> sentences, int... lengths) {
        List<String> rest = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            rest.add(sentences.get(i).substring(lengths[i]));
        }
        return rest;
    }

    static void assertFits(Factorisation found, String... sentences) {
        List<String> rest = List.of(sentences);
        for (Piece piece : found.pieces()) {
            String b = rest.get(1).substring(0, piece.b());
            String c = rest.get(2).substring(0, piece.c());
            assertThat(rest.get(0).substring(0, piece.a())).isEqualTo(piece.shared() ? b : c);
            assertThat(rest.get(3).substring(0, piece.d())).isEqualTo(piece.shared() ? c : b);
            rest = drop(rest, piece.a(), piece.b(), piece.c(), piece.d());
        }
        assertThat(rest).containsOnly("");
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

    static String letters(Random random, int length, int alphabet) {
        return new String(random.ints(length, 'a', 'a' + alphabet).toArray(), 0, length);
    }

    private static Factorisation factorise(String a, String b, String c, String d) {
        return Factorisation.of(ids(a), ids(b), ids(c), ids(d));
    }

    static int[] ids(String text) {
        return text.chars().toArray();
    }
}
