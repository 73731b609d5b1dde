package org.analogyindex.lexicon.internal.words;

import java.util.ArrayList;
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
    private final List<String> facts = new ArrayList<>();
    private final List<Conjunction> conjunctions = new ArrayList<>();

    private record Conjunction(List<WordTest> required, List<WordTest> forbidden) {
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
        for (String alternative : text.split("/", -1)) {
            if (alternative.equals("_")) {
                conjunctions.add(new Conjunction(List.of(), List.of()));
            } else if (alternative.startsWith("!") || alternative.contains("&")) {
                Conjunction parts = new Conjunction(new ArrayList<>(), new ArrayList<>());
                for (String part : alternative.split("&", -1)) {
                    boolean negated = part.startsWith("!");
                    (negated ? parts.forbidden : parts.required).add(new WordTest(part.substring(negated ? 1 : 0)));
                }
                conjunctions.add(parts);
            } else if (alternative.startsWith("\"")) {
                forms.add(alternative.substring(1, alternative.length() - 1));
            } else {
                (Character.isLowerCase(alternative.charAt(0)) ? lemmas : facts).add(alternative);
            }
        }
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
        return (!lemmas.isEmpty() && lemmas.contains(lower(reading.lemma())))
                || (!forms.isEmpty() && forms.contains(lower(reading.form())));
    }

    /** Adds the lemmas and forms that this test names. For other words, its outcome depends on their facts alone. */
    public void addNamedWordsTo(Set<String> words) {
        words.addAll(lemmas);
        words.addAll(forms);
        for (Conjunction conjunction : conjunctions) {
            conjunction.required.forEach(test -> test.addNamedWordsTo(words));
            conjunction.forbidden.forEach(test -> test.addNamedWordsTo(words));
        }
    }

    /** A word as tests name it. */
    public static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
