package org.analogyindex.searcher.internal.generate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.equation.Factorisation;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;

/**
 * Tells an answer on characters that inflects words, as {@code walk : walked :: talk : talked} does, from one whose
 * letters only happen to fit, as in {@code tea : coffee :: today : coffeody}.
 */
final class Inflections {
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);
    private static final Tokenizer LETTERS = Tokenizer.of(Scheme.CHAR, false);

    /** Enough for a prefix, a suffix, both, or one change inside the stem. */
    private static final int FEW_PIECES = 3;

    private record Word(List<String> letters, long signature) {}

    private Inflections() {}

    /** Whether each word of D that B and C lack is made from one word each of A, B and C, as an inflection is. */
    static boolean explain(String a, String b, String c, String d) {
        Set<Word> inB = Set.copyOf(words(b));
        Set<Word> inC = Set.copyOf(words(c));
        List<Word> lost = new ArrayList<>(words(a));
        words(b).forEach(lost::remove);
        words(c).forEach(lost::remove);
        Set<Word> made = new HashSet<>(words(d));
        made.removeAll(inB);
        made.removeAll(inC);
        Map<Long, List<Word>> bySignature = inC.stream().collect(Collectors.groupingBy(Word::signature));
        return made.stream().allMatch(word -> isMade(word, lost, inB, bySignature));
    }

    private static boolean isMade(Word d, List<Word> lost, Set<Word> inB, Map<Long, List<Word>> inC) {
        Deadline.check();
        for (Word a : lost) {
            for (Word b : inB) {
                for (Word c : inC.getOrDefault(a.signature + d.signature - b.signature, List.of())) {
                    if (isInflection(a.letters, b.letters, c.letters, d.letters)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean isInflection(List<String> a, List<String> b, List<String> c, List<String> d) {
        return Verdict.of(a, b, c, d) == Verdict.HOLDS
                && (areAlike(a, b)
                        || areAlike(a, c)
                        || Factorisation.of(a, b, c, d).degree().orElse(Integer.MAX_VALUE) <= FEW_PIECES);
    }

    /** Whether two words have half of the longer one in common. */
    private static boolean areAlike(List<String> x, List<String> y) {
        return Distance.between(x, y) <= Math.min(x.size(), y.size());
    }

    private static List<Word> words(String text) {
        return WORDS.tokens(text).stream()
                .map(LETTERS::tokens)
                .map(letters -> new Word(letters, Signature.FULL.of(letters)))
                .toList();
    }
}
