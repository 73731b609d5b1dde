package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.WordTest;

/** Answers a question about single words, two of which are forms of one lemma. Every way to read the three has a vote. */
record WordSolver(Language language) {
    /** What a vote gains if C's word is taken for the part of speech that it usually is. */
    private static final double USUAL_CLASS_OF_C = 8;

    /** The same for each of the other two words. */
    private static final double USUAL_CLASS = 1.5;

    /** What is left of a vote if C is in another form than A, or for a form or a mood that is seldom meant. */
    private static final double UNLIKELY = 0.1;

    /** What is left of a vote for each feature that changes: "kleiner" is a comparative before it is a masculine nominative. */
    private static final double PER_FEATURE = 0.3;

    /** What a form is not taken for if it can be anything else: {@code walked} is a tense before it is a participle. */
    private static final List<String> SELDOM_MEANT =
            List.of("Mood=Sub", "Mood=Imp", "VerbForm=Part", "Person=2", "Case=Dat", Reading.RARE);

    /** Whether some reading of one word and some reading of the other are forms of one lemma. */
    boolean links(String word, String other) {
        return !changes(word, other).isEmpty();
    }

    /** As {@link #links}, but {@code he : she} is also a model for {@code king : queen}. */
    boolean differOnlyInGrammar(String word, String other) {
        return links(word, other)
                && changes(word, other).stream()
                        .noneMatch(change -> change.to().pos().equals("PRON"));
    }

    List<Derivation> solve(String a, String b, String c) {
        List<Derivation> across = across(a, b, c);
        return across.isEmpty() && !links(a, b) ? across(a, c, b) : across;
    }

    private List<Derivation> across(String a, String b, String c) {
        Map<String, List<Derivation>> byClass = new LinkedHashMap<>();
        for (FormChange change : changes(a, b)) {
            String wordClass = FormChange.wordClass(change.from());
            for (Reading word : readings(c)) {
                if (!FormChange.wordClass(word).equals(wordClass) || change.isUnusualFor(word)) {
                    continue;
                }
                double vote = (word.features().clashesWith(change.from().features()) ? UNLIKELY : 1)
                        * (hasShorterLemma(c, word) ? UNLIKELY : 1)
                        * usualness(change.from())
                        * usualness(change.to())
                        * StrictMath.pow(PER_FEATURE, change.gained().tags().size());
                List<Reading> forms = new ArrayList<>(change.applyTo(word, language.lexicon()));
                // The lexicon gives the usual form first, but one whose letters change as A's do goes before it.
                forms.sort(Comparator.comparing(
                        form -> !new FormChange(word, form).letters().equals(change.letters())));
                for (Reading form : forms) {
                    FormChange inC = new FormChange(word, form);
                    String how = "words are inflected alike: " + change + " and " + inC;
                    List<String> text = List.of(cased(form.form(), b, c));
                    byClass.computeIfAbsent(wordClass, key -> new ArrayList<>())
                            .add(new Derivation(text, Derivation.Method.WORDS, how, vote));
                    vote *= UNLIKELY;
                }
            }
        }
        // A verb has more readings than a noun, which does not make it likelier. So each class is pooled by itself
        // first.
        List<Derivation> all = new ArrayList<>();
        byClass.forEach((wordClass, votes) -> {
            double weight = byClass.size() == 1
                    ? 1
                    : weight(c, wordClass, USUAL_CLASS_OF_C)
                            * weight(a, wordClass, USUAL_CLASS)
                            * weight(b, wordClass, USUAL_CLASS);
            Derivation.pooled(votes).forEach(each -> all.add(each.withShare(each.share() * weight)));
        });
        return Derivation.pooled(all);
    }

    private List<FormChange> changes(String word, String other) {
        List<FormChange> changes = new ArrayList<>();
        for (Reading from : readings(word)) {
            for (Reading to : readings(other)) {
                if (FormChange.links(from, to) && !from.features().equals(to.features())) {
                    changes.add(new FormChange(from, to));
                }
            }
        }
        return changes;
    }

    /** A word in small letters is a name only if it can be nothing else. */
    private List<Reading> readings(String word) {
        List<Reading> all = language.lexicon().readings(word);
        List<Reading> common = new ArrayList<>(all);
        common.removeIf(reading -> reading.pos().equals("PROPN"));
        return common.isEmpty() || hasCapital(word) ? all : common;
    }

    /** Whether the same form belongs to a shorter word too. That is mostly the commoner: {@code sing}, not {@code singe}. */
    private boolean hasShorterLemma(String word, Reading reading) {
        return readings(word).stream()
                .anyMatch(other -> other.pos().equals(reading.pos())
                        && other.features().equals(reading.features())
                        && other.lemma().length() < reading.lemma().length());
    }

    private static double usualness(Reading reading) {
        return (SELDOM_MEANT.stream().anyMatch(reading::is) ? UNLIKELY : 1) * (reading.is("Unusual") ? UNLIKELY : 1);
    }

    private double weight(String word, String wordClass, double ifUsual) {
        String usual = FormChange.wordClass(language.analyser().analyse(word).reading(0));
        // The tagger takes a word that stands alone for a command if it can, but "mouse" is a noun.
        boolean isNoun = usual.equals("VERB")
                && !language.lexicon().isListed(word)
                && readings(word).stream()
                        .anyMatch(
                                each -> each.pos().equals("NOUN") && each.form().equals(word));
        return wordClass.equals(isNoun ? "NOUN" : usual) ? ifUsual : 1;
    }

    /** A form with the capitals that C was typed with. It keeps a capital of its own, unless B and C both lack theirs. */
    static String cased(String form, String b, String c) {
        if (c.length() > 1 && hasCapital(c) && c.equals(c.toUpperCase(Locale.ROOT))) {
            return form.toUpperCase(Locale.ROOT);
        } else if (hasCapital(c) && (hasCapital(b) || c.length() > 1)) {
            return form.substring(0, 1).toUpperCase(Locale.ROOT) + form.substring(1);
        }
        return hasCapital(b) || form.length() == 1 ? form : WordTest.lower(form);
    }

    private static boolean hasCapital(String word) {
        return Character.isUpperCase(word.codePointAt(0));
    }
}
