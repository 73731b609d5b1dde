package org.analogyindex.solver.internal.lemmas;

import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.jspecify.annotations.Nullable;

/** Pronouns that stand for the same person, as {@code he}, {@code his} and {@code himself} may. */
final class Pronouns {
    private static final List<String> OF_A_PERSON = List.of("Person", "Number", "Gender");

    private static final String OF_OWNER = "[psor]";

    private Pronouns() {}

    static boolean areOfOnePerson(Reading x, Reading y) {
        return isPersonal(x) && isPersonal(y) && !person(x).clashesWith(person(y));
    }

    private static boolean isPersonal(Reading word) {
        return (word.pos().equals("PRON") && word.is("Person")) || isOwned(word);
    }

    /** The French "ma" has the features of its noun, and names its owner's apart. */
    private static boolean isOwned(Reading word) {
        return word.is("Person" + OF_OWNER);
    }

    /** Whom a pronoun stands for. Other words have no such features. */
    static Features person(Reading word) {
        return !isPersonal(word)
                ? Features.NONE
                : new Features(word.features().tags().stream()
                        .filter(tag -> tag.contains(OF_OWNER) == isOwned(word))
                        .map(tag -> tag.replace(OF_OWNER, ""))
                        .filter(tag -> OF_A_PERSON.contains(Features.nameOf(tag)))
                        .toList());
    }

    /** Features of a person, named as a word names them. */
    private static Features as(Reading word, Features person) {
        return isOwned(word)
                ? new Features(person.tags().stream()
                        .map(tag -> tag.replace("=", OF_OWNER + "="))
                        .toList())
                : person;
    }

    /** A pronoun of the same kind for another person: {@code mine} and {@code she} give {@code hers}. */
    static List<Reading> inPersonOf(Reading word, Reading model, Lexicon lexicon) {
        Reading bare = new Reading(
                word.form(), word.lemma(), word.pos(), word.features().minus(as(word, person(word))), word.facts());
        return isPersonal(model) ? lexicon.nearest(bare, as(word, person(model))) : List.of();
    }

    /**
     * D with the possessives of C's subject changed as that subject was, so that "I lost my key" leads to "He lost his key".
     * They stay if B has such a word itself or keeps A's subject, or if the old subject has become an object.
     */
    static Analysis followingSubject(Analysis a, Analysis b, Analysis c, Analysis d, Lexicon lexicon) {
        Reading inA = firstSubject(a);
        Reading before = firstSubject(c);
        Reading after = firstSubject(d);
        if (before == null
                || after == null
                || areOfOnePerson(before, after)
                || readings(b).anyMatch(word -> pointsBack(word, before) || (inA != null && areOfOnePerson(word, inA)))
                || readings(d).anyMatch(word -> areOfOnePerson(word, before) && !pointsBack(word, before))) {
            return d;
        }
        Analysis followed = d;
        for (int at = 0; at < d.size(); at++) {
            List<Reading> forms =
                    pointsBack(d.reading(at), before) ? inPersonOf(d.reading(at), after, lexicon) : List.of();
            followed = forms.isEmpty() ? followed : followed.with(at, forms.get(0));
        }
        return followed;
    }

    private static boolean pointsBack(Reading word, Reading subject) {
        return areOfOnePerson(word, subject)
                && (isOwned(word) || word.is("Case=Gen") || word.is("Poss") || word.is("Reflex"));
    }

    private static @Nullable Reading firstSubject(Analysis sentence) {
        return readings(sentence)
                .filter(word -> isPersonal(word) && !isOwned(word) && word.is("Case=Nom"))
                .findFirst()
                .orElse(null);
    }

    private static Stream<Reading> readings(Analysis sentence) {
        return sentence.words().stream().map(Word::reading);
    }
}
