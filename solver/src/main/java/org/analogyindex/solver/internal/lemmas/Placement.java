package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.solver.internal.meaning.RelatedWord;
import org.analogyindex.solver.internal.meaning.WordAnalogies;
import org.jspecify.annotations.Nullable;

/**
 * One place in C where a part of the edit from A to B can be made.
 *
 * @param words what takes the place of the words from one place up to the other
 * @param points how like the place in A it is
 * @param related the relation of meaning or affix that gave the new word, if one did
 */
record Placement(
        int from,
        int to,
        List<Word> words,
        int points,
        @Nullable RelatedWord related) {
    private static final Features GENDERS = new Features(List.of("Gender=Masc", "Gender=Fem", "Gender=Neut"));

    /** A related word needs this confidence, since it may also be the wrong word of C that it is related to. */
    private static final double SURE_IN_A_SENTENCE = 0.8;

    Placement(int from, int to, List<Word> words, int points) {
        this(from, to, words, points, null);
    }

    /** For a word at a place, the one that is related to it as two others are, in the form that fits; if that is sure. */
    static Optional<Placement> related(Language language, Reading from, Reading to, Word word, int at) {
        boolean keepsClass = FormChange.wordClass(from).equals(FormChange.wordClass(to));
        Features features =
                keepsClass ? word.reading().features().with(new FormChange(from, to).gained()) : to.features();
        // A noun has its own gender, whatever that of the word before was.
        Features wanted = to.pos().equals("NOUN") ? features.minus(GENDERS) : features;
        return WordAnalogies.of(language)
                .lookUp(
                        headword(from, language),
                        headword(to, language),
                        headword(word.reading(), language),
                        SURE_IN_A_SENTENCE)
                .flatMap(found -> language.lexicon().readings(found.word()).stream()
                        .filter(reading -> FormChange.wordClass(reading).equals(FormChange.wordClass(to)))
                        .flatMap(reading -> language.lexicon().nearest(reading, wanted).stream())
                        .max(Comparator.comparingInt(form -> form.features().sharedWith(wanted)))
                        .map(form -> new Placement(at, at + 1, List.of(word.as(form)), 0, found)));
    }

    /** The lemma; but a noun's singular, since "reina" may have the lemma "rey". */
    private static String headword(Reading word, Language language) {
        List<Reading> singulars = word.pos().equals("NOUN") && !word.is("Case")
                ? language.lexicon().inflect(word, Features.of("Number=Sing"))
                : List.of();
        return singulars.isEmpty() ? word.lemma() : singulars.get(0).form();
    }

    boolean overlaps(Placement other) {
        return (from < other.to && other.from < to) || (from == other.from && to == other.to);
    }

    /** Words of B, as new words of another sentence. */
    static List<Word> copies(List<Word> words) {
        List<Word> copies = new ArrayList<>();
        for (Word word : words) {
            copies.add(
                    new Word(word.written(), word.reading(), Word.NEW, false, word.touchesLeft(), word.touchesRight()));
        }
        return copies;
    }
}
