package org.analogyindex.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The definition, written as slowly and plainly as possible, for the fast code to be checked against. */
public final class Obvious {
    private Obvious() {}

    public static <T> int distance(List<T> x, List<T> y) {
        int[][] lcs = new int[x.size() + 1][y.size() + 1];
        for (int i = 1; i <= x.size(); i++) {
            for (int j = 1; j <= y.size(); j++) {
                lcs[i][j] = x.get(i - 1).equals(y.get(j - 1))
                        ? lcs[i - 1][j - 1] + 1
                        : Math.max(lcs[i - 1][j], lcs[i][j - 1]);
            }
        }
        return x.size() + y.size() - 2 * lcs[x.size()][y.size()];
    }

    public static <T extends Comparable<T>> boolean holds(List<T> a, List<T> b, List<T> c, List<T> d) {
        return a.size() + d.size() == b.size() + c.size()
                && !a.equals(b)
                && !a.equals(c)
                && union(a, d).equals(union(b, c))
                && Stream.of(a, b, c, d).distinct().count() >= 3
                && distance(a, b) == distance(c, d)
                && distance(a, c) == distance(b, d);
    }

    /** Every analogy among distinct sentences, by a four-deep loop, as positions A, B, C, D in one of its forms. */
    public static <T extends Comparable<T>> List<int[]> analogies(List<List<T>> sentences) {
        Set<String> seen = new TreeSet<>();
        List<int[]> found = new ArrayList<>();
        int n = sentences.size();
        for (int a = 0; a < n; a++) {
            for (int b = a; b < n; b++) {
                for (int c = b; c < n; c++) {
                    for (int d = a; d < n; d++) {
                        if (holds(sentences.get(a), sentences.get(b), sentences.get(c), sentences.get(d))
                                && seen.add(key("" + a, "" + b, "" + c, "" + d))) {
                            found.add(new int[] {a, b, c, d});
                        }
                    }
                }
            }
        }
        return found;
    }

    /** One text for all eight forms of an analogy. */
    public static String key(String a, String b, String c, String d) {
        String[] pairs = {pair(a, d), pair(b, c)};
        Arrays.sort(pairs);
        return pairs[0] + "\t" + pairs[1];
    }

    private static String pair(String x, String y) {
        return x.compareTo(y) <= 0 ? x + "\t" + y : y + "\t" + x;
    }

    private static <T extends Comparable<T>> List<T> union(List<T> x, List<T> y) {
        return Stream.concat(x.stream(), y.stream()).sorted().toList();
    }
}
