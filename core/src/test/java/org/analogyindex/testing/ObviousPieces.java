package org.analogyindex.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.formal.Factorisation.Piece;

/** The slow, obvious version of a factorisation, on words whose tokens are their letters. */
public final class ObviousPieces {
    private ObviousPieces() {}

    /** Tries every first piece, with ever more pieces allowed. */
    public static OptionalInt slowDegree(String a, String b, String c, String d) {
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

    public static void assertFits(Factorisation found, String... sentences) {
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

    public static String letters(Random random, int length, int alphabet) {
        return new String(random.ints(length, 'a', 'a' + alphabet).toArray(), 0, length);
    }
}
