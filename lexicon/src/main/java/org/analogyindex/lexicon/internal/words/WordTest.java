package org.analogyindex.lexicon.internal.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A condition on a reading, as data files write it. {@code NOUN}, {@code Tense=Past}, {@code Tense} and a class such as
 * {@code Finite} ask for that {@linkplain Reading#facts fact}. A word in lower case asks for that lemma, and one in double
 * quotes for that form. {@code _} is anything. {@code !} means not, {@code &} and, and {@code /} or, binding in that order.
 */
public final class WordTest {
    // The alternatives that ask for just one thing are in sets, since a list of words may be long.
    private final Set<String> lemmas = new HashSet<>();
    private final Set<String> forms = new HashSet<>();
    private final String[] facts;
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

    public WordTest(String text) {
        List<String> singleFacts = new ArrayList<>();
        List<Conjunction> combined = new ArrayList<>();
        for (String alternative : text.split("/", -1)) {
            if (alternative.equals("_") || alternative.startsWith("!") || alternative.contains("&")) {
                combined.add(conjunctionOf(alternative));
            } else if (alternative.startsWith("\"")) {
                addTo(forms, alternative.substring(1, alternative.length() - 1));
            } else if (Character.isLowerCase(alternative.charAt(0))) {
                addTo(lemmas, alternative);
            } else {
                singleFacts.add(alternative);
            }
        }
        facts = singleFacts.toArray(new String[0]);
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
        for (String fact : facts) {
            if (reading.is(fact)) {
                return true;
            }
        }
        for (Conjunction conjunction : conjunctions) {
            if (conjunction.holdsFor(reading)) {
                return true;
            }
        }
        return (!lemmas.isEmpty() && names(lemmas, reading.lemma()))
                || (!forms.isEmpty() && names(forms, reading.form()));
    }

    private static boolean names(Set<String> words, String word) {
        return words.contains(word)
                || (word.length() > 1 && Character.isUpperCase(word.charAt(1)) && words.contains(lower(word)));
    }

    /** Adds a word, and the same with a capital. So the first word of a sentence need not be lower-cased for every test. */
    private static void addTo(Set<String> words, String word) {
        words.add(word);
        if (!word.isEmpty()) {
            words.add(Character.toUpperCase(word.charAt(0)) + word.substring(1));
        }
    }

    /** Adds the lemmas and forms that this test names. For other words, its outcome depends on their facts alone. */
    public void addNamedWordsTo(Set<String> words) {
        lemmas.forEach(lemma -> words.add(lower(lemma)));
        forms.forEach(form -> words.add(lower(form)));
        for (Conjunction conjunction : conjunctions) {
            Arrays.stream(conjunction.required).forEach(test -> test.addNamedWordsTo(words));
            Arrays.stream(conjunction.forbidden).forEach(test -> test.addNamedWordsTo(words));
        }
    }

    /** A word as tests name it. */
    public static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
