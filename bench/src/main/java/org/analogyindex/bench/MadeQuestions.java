package org.analogyindex.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.result.Analogy;

/**
 * Makes questions whose A and C are built alike and change in the same place. People mostly ask such questions, and
 * drawing from a corpus gives few of them.
 */
record MadeQuestions(List<String> corpus, Tokenizer tokenizer, Random random) {
    private static final int SHORTEST = 4;
    private static final int LONGEST = 9;

    /** Two sentences that gain a word in the same place, or whose words move alike. It may be asked in either direction. */
    Analogy aboutOrder() {
        List<String> a = sentence();
        List<String> c = random.nextBoolean() ? sentence() : like(a);
        String word = sentence().get(1);
        List<Consumer<List<String>>> edits = List.of(
                tokens -> tokens.add(0, word),
                tokens -> tokens.add(1, word),
                tokens -> tokens.add(2, word),
                tokens -> tokens.add(tokens.size() - 1, word),
                tokens -> Collections.swap(tokens, 0, 1),
                tokens -> Collections.rotate(tokens.subList(0, tokens.size() - 1), 1));
        Consumer<List<String>> edit = edits.get(random.nextInt(edits.size()));
        List<String> b = new ArrayList<>(a);
        List<String> d = new ArrayList<>(c);
        edit.accept(b);
        edit.accept(d);
        return random.nextBoolean() ? question(a, b, c, d) : question(b, a, d, c);
    }

    /** A mined question whose A and B are made again, to be like its C. */
    Analogy aboutForm(Analogy mined) {
        List<String> oldA = tokenizer.tokens(mined.a());
        List<String> oldB = tokenizer.tokens(mined.b());
        List<String> c = tokenizer.tokens(mined.c());
        List<String> d = tokenizer.tokens(mined.d());
        int at = firstDifference(c, d);
        List<String> a = like(c);
        List<String> b = new ArrayList<>(a);
        a.set(at, oldA.get(firstDifference(oldA, oldB)));
        b.set(at, oldB.get(firstDifference(oldA, oldB)));
        return question(a, b, c, d);
    }

    /** The sentence with about half of its words replaced, and perhaps one added at the end. */
    private List<String> like(List<String> tokens) {
        List<String> like = new ArrayList<>(tokens);
        for (int at = 0; at < like.size() - 1; at++) {
            List<String> other = sentence();
            if (random.nextBoolean()) {
                like.set(at, other.get(Math.min(at, other.size() - 2)));
            }
        }
        if (random.nextBoolean()) {
            like.add(like.size() - 1, sentence().get(2));
        }
        return like;
    }

    private static int firstDifference(List<String> x, List<String> y) {
        int at = 0;
        while (x.get(at).equals(y.get(at))) {
            at++;
        }
        return at;
    }

    private List<String> sentence() {
        while (true) {
            List<String> tokens = tokenizer.tokens(corpus.get(random.nextInt(corpus.size())));
            if (tokens.size() >= SHORTEST && tokens.size() <= LONGEST) {
                return tokens;
            }
        }
    }

    private static Analogy question(List<String> a, List<String> b, List<String> c, List<String> d) {
        return new Analogy(String.join(" ", a), String.join(" ", b), String.join(" ", c), String.join(" ", d));
    }
}
