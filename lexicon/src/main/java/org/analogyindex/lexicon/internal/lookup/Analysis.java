package org.analogyindex.lexicon.internal.lookup;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;

/** A sentence as words, each with the reading that the sentence gives it. */
public record Analysis(List<Word> words, Style style) {
    /**
     * How the text was typed, which a changed sentence keeps.
     *
     * @param startsWithCapital whether its first word has a capital
     * @param lowerCase whether it is a sentence with no capital at all, as those of a tokenised corpus are
     * @param spacedMarks whether a space stands before its full stop
     * @param curlyApostrophes whether its apostrophes are ’
     */
    public record Style(boolean startsWithCapital, boolean lowerCase, boolean spacedMarks, boolean curlyApostrophes) {}

    public Analysis {
        words = List.copyOf(words);
    }

    public int size() {
        return words.size();
    }

    public Reading reading(int word) {
        return words.get(word).reading();
    }

    public List<Reading> readings() {
        return words.stream().map(Word::reading).toList();
    }

    /** The same sentence with another form, or another word, at one place. */
    public Analysis with(int word, Reading reading) {
        return replacing(word, word + 1, List.of(words.get(word).as(reading)));
    }

    /** The same sentence with other words from one place up to another. A contraction that is torn apart is spelt out. */
    public Analysis replacing(int from, int to, List<Word> others) {
        List<Word> changed = new ArrayList<>(words.subList(0, from));
        changed.addAll(others);
        changed.addAll(words.subList(to, words.size()));
        for (int i = 0; i < changed.size(); i++) {
            Word word = changed.get(i);
            if (word.contracted() && (i == 0 || changed.get(i - 1).token() != word.token())) {
                changed.set(i, word.withContracted(false));
            }
        }
        return new Analysis(changed, style);
    }

    /** Has each new word contracted if a model contracts that word, so that {@code don't} leads to {@code doesn't}. */
    public Analysis contractedLike(Analysis model) {
        List<Word> changed = new ArrayList<>(words);
        for (Word example : model.words) {
            if (example.contracted()) {
                changed.replaceAll(
                        word -> word.token() == Word.NEW && word.reading().sharesLemmaWith(example.reading())
                                ? word.withContracted(true)
                                : word);
            }
        }
        return new Analysis(changed, style);
    }

    @Override
    public String toString() {
        return String.join(" ", words.stream().map(Word::toString).toList());
    }
}
