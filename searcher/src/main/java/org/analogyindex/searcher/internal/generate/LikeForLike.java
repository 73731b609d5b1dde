package org.analogyindex.searcher.internal.generate;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.WordTest;

/**
 * Tells whether two sentences have one structure, and differ only in who or what they speak of: a person for a person,
 * with the verb to match, or a noun or adjective for one with the same features.
 */
final class LikeForLike {
    static final WordTest CONTENT = new WordTest("NOUN/ADJ/NUM");

    private static final WordTest PERSON = new WordTest("PROPN/PRON&Person&!Reflex&!Poss&!Gender=Neut");
    private static final WordTest LINKING_VERB = new WordTest("Copula/AUX");
    private static final List<String> AGREEING = List.of("Person", "Number", "Gender");

    private LikeForLike() {}

    /** Whether each word is kept, or replaced by its like. */
    static boolean holds(Analysis before, Analysis after) {
        if (before.size() != after.size()) {
            return false;
        }
        boolean hasNewPerson = false;
        boolean hasNewAgreement = false;
        for (int i = 0; i < before.size(); i++) {
            Reading old = before.reading(i);
            Reading now = after.reading(i);
            if (old.equals(now)) {
                continue;
            }
            if (PERSON.holdsFor(old) && PERSON.holdsFor(now)) {
                if (!haveOneRole(old, now)) {
                    return false;
                }
                hasNewPerson = true;
            } else if (old.is("Finite") && old.sharesLemmaWith(now) && differOnlyInAgreement(old, now)) {
                hasNewAgreement = true;
            } else if (!CONTENT.holdsFor(old)
                    || !old.pos().equals(now.pos())
                    || !old.features().equals(now.features())) {
                return false;
            }
        }
        return hasNewPerson || !hasNewAgreement;
    }

    /**
     * Whether a word that was replaced is tied to one that was not, as in "I wash my hands" and "She is a doctor". The
     * sentences must have as many words.
     */
    static boolean breaksATie(Analysis before, Analysis after) {
        for (int i = 0; i < before.size(); i++) {
            Reading old = before.reading(i);
            Reading now = after.reading(i);
            if (old.form().equals(now.form()) || old.is("Finite")) {
                continue;
            }
            if (asksTheSpeaker(before, old, now) || hidesItsCase(before, i, now)) {
                return true;
            }
            boolean isLinked = false;
            for (int j = 0; j < after.size(); j++) {
                Reading other = after.reading(j);
                isLinked |= LINKING_VERB.holdsFor(other);
                if (j != i
                        && (other.form().equals(now.form())
                                || other.form().equals(old.form())
                                || (j < i && mayStandFor(old, other))
                                || (PERSON.holdsFor(now) && losesOrGainsItsPerson(other, old, now))
                                || (isLinked && other.is("NOUN") && fitsWorse(other, old, now)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a pronoun may stand for a noun, as in "La maison a-t-elle un toit ?" */
    private static boolean mayStandFor(Reading pronoun, Reading noun) {
        return pronoun.is("PRON")
                && pronoun.is("Person=3")
                && noun.is("NOUN")
                && !agreementOf(pronoun).clashesWith(agreementOf(noun));
    }

    /** "Do you know the way?" makes no sense as "Do I know the way?" */
    private static boolean asksTheSpeaker(Analysis before, Reading old, Reading now) {
        return before.reading(before.size() - 1).form().equals("?")
                && now.is("Person=1")
                && now.is("Number=Sing")
                && (old.is("Person=2") || old.is("Polite"));
    }

    /** After a conjunction, the words next to a name do not tell the case of a pronoun: "between Tom and I". */
    private static boolean hidesItsCase(Analysis before, int word, Reading now) {
        return word > 0
                && before.reading(word - 1).is("CCONJ")
                && before.reading(word).is("PROPN")
                && now.is("PRON");
    }

    /** Whether a noun that may say what someone is no longer has their number or gender. */
    private static boolean fitsWorse(Reading noun, Reading old, Reading now) {
        String gender = noun.features().tagNamed("Gender");
        return old.is("Number=Plur") != now.is("Number=Plur")
                || (gender != null
                        && !noun.is("Case=Acc")
                        && !noun.is("Case=Dat")
                        && now.is("Gender")
                        && !now.is(gender)
                        && !old.features().hasAll(now.features()));
    }

    private static boolean haveOneRole(Reading old, Reading now) {
        String oldCase = old.features().tagNamed("Case");
        String newCase = now.features().tagNamed("Case");
        return (oldCase == null || newCase == null)
                ? !old.is("Case=Gen") && !now.is("Case=Gen")
                : oldCase.equals(newCase);
    }

    private static boolean differOnlyInAgreement(Reading old, Reading now) {
        return Stream.concat(
                        old.features().minus(now.features()).tags().stream(),
                        now.features().minus(old.features()).tags().stream())
                .allMatch(tag -> AGREEING.contains(Features.nameOf(tag)));
    }

    /**
     * Whether a word is a pronoun that may stand for the old person or the new one, and not surely for both. A name does
     * not tell its gender, so "he" may follow "Tom", but is not sure to follow "Mary".
     */
    private static boolean losesOrGainsItsPerson(Reading pronoun, Reading old, Reading now) {
        if (!pronoun.is("PRON") || pronoun.is("Gender=Neut") || (old.is("PROPN") && isSurelyOne(pronoun, now))) {
            return false;
        }
        return pronoun.is(personOf(old)) || pronoun.is(personOf(now));
    }

    private static boolean isSurelyOne(Reading pronoun, Reading person) {
        return pronoun.is("Person=3") && person.features().hasAll(agreementOf(pronoun));
    }

    private static Features agreementOf(Reading word) {
        return new Features(word.features().tags().stream()
                .filter(tag -> AGREEING.contains(Features.nameOf(tag)))
                .toList());
    }

    private static String personOf(Reading reading) {
        return Objects.requireNonNullElse(reading.features().tagNamed("Person"), "Person=3");
    }
}
