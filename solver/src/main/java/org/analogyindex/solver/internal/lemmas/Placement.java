package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.solver.internal.meaning.RelatedWord;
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
    Placement(int from, int to, List<Word> words, int points) {
        this(from, to, words, points, null);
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
