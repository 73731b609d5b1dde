package org.analogyindex.lexicon.internal.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A condition on a reading, as data files write it. {@code NOUN}, {@code Tense=Past}, {@code Tense} and a class such as
 * {@code Finite} ask for that {@linkplain Reading#facts fact}. A word in lower case asks for that lemma, and one in double
 * quotes for that form. {@code _} is anything. {@code !} means not, {@code &} and, and {@code /} or, binding in that order.
 */
public final class WordTest {
    // The alternatives that ask for just one thing are in sets, since a list of words may be long.
    private final Words lemmas = new Words();
    private final Words forms = new Words();
    private final String text;
    private final int[] facts;
    private final Conjunction[] conjunctions;

    @SuppressWarnings("ArrayRecordComponent") // These are never compared.
    private record Conjunction(WordTest[] required, WordTest[] forbidden) {
        boolean holdsFor(Reading reading) {
            for (WordTest test : required) {
                if (!test.holdsFor(reading)) {
                    return false;
                }
            }
            for (WordTest test : forbidden) {
                if (test.holdsFor(reading)) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Words in lower case, which also stand for the same with capitals. */
    private static final class Words {
        final Set<String> all = new HashSet<>();

        /** A bit for the length and first letter of each. Most other words lack theirs, and need not be looked up. */
        private long sketch;

        void add(String word) {
            all.add(lower(word));
            sketch |= bitOf(word);
        }

        boolean has(String word) {
            return sketch != 0 && (sketch & bitOf(word)) != 0 && (all.contains(word) || all.contains(lower(word)));
        }

        private static long bitOf(String word) {
            return word.isEmpty() ? 1 : 1L << (Character.toLowerCase(word.charAt(0)) + 7 * word.length());
        }
    }

    public WordTest(String text) {
        this.text = text;
        List<String> singleFacts = new ArrayList<>();
        List<Conjunction> combined = new ArrayList<>();
        for (String alternative : text.split("/", -1)) {
            if (alternative.equals("_") || alternative.startsWith("!") || alternative.contains("&")) {
                combined.add(conjunctionOf(alternative));
            } else if (alternative.startsWith("\"")) {
                forms.add(alternative.substring(1, alternative.length() - 1));
            } else if (Character.isLowerCase(alternative.charAt(0))) {
                lemmas.add(alternative);
            } else {
                singleFacts.add(alternative);
            }
        }
        facts = new int[singleFacts.size()];
        for (int i = 0; i < facts.length; i++) {
            facts[i] = Facts.numberOf(singleFacts.get(i));
        }
        conjunctions = combined.toArray(new Conjunction[0]);
    }

    private static Conjunction conjunctionOf(String text) {
        List<WordTest> required = new ArrayList<>();
        List<WordTest> forbidden = new ArrayList<>();
        for (String part : text.equals("_") ? new String[0] : text.split("&", -1)) {
            boolean negated = part.startsWith("!");
            (negated ? forbidden : required).add(new WordTest(part.substring(negated ? 1 : 0)));
        }
        return new Conjunction(required.toArray(new WordTest[0]), forbidden.toArray(new WordTest[0]));
    }

    public boolean holdsFor(Reading reading) {
        for (int fact : facts) {
            if (reading.facts().has(fact)) {
                return true;
            }
        }
        for (Conjunction conjunction : conjunctions) {
            if (conjunction.holdsFor(reading)) {
                return true;
            }
        }
        return lemmas.has(reading.lemma()) || forms.has(reading.form());
    }

    /** Adds the lemmas and forms that this test names. For other words, its outcome depends on their facts alone. */
    public void addNamedWordsTo(Set<String> words) {
        words.addAll(lemmas.all);
        words.addAll(forms.all);
        for (Conjunction conjunction : conjunctions) {
            Arrays.stream(conjunction.required).forEach(test -> test.addNamedWordsTo(words));
            Arrays.stream(conjunction.forbidden).forEach(test -> test.addNamedWordsTo(words));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WordTest test && text.equals(test.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** A word as tests name it. */
    public static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
