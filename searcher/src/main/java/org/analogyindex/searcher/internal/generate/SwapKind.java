package org.analogyindex.searcher.internal.generate;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.lexicon.internal.words.WordTest;

/**
 * What the lexicon makes of a swap, from the pairs that show it. It must make the same of the swap in a new sentence.
 *
 * @param isLikeForLike see {@link LikeForLike}
 * @param changes or else the changes of grammar that turn A into B, if there are any
 */
record SwapKind(boolean isLikeForLike, List<Change> changes) {
    static final SwapKind UNKNOWN = new SwapKind(false, List.of());

    /** Words that decide what kind of sentence it is. Only a change of grammar may add or remove them. */
    private static final WordTest DECISIVE = new WordTest("Polarity/PronType=Int/SCONJ");

    private static final WordTest CONTENT = new WordTest("NOUN/PROPN/ADJ/NUM");

    /** Judges by the first pair that could show one kind or the other. The texts are A, B, A, B and so on. */
    static SwapKind of(List<String> pairs, Language language) {
        for (int i = 0; i < pairs.size(); i += 2) {
            Analysis a = language.analyser().analyse(pairs.get(i));
            Analysis b = language.analyser().analyse(pairs.get(i + 1));
            if (LikeForLike.holds(a, b)) {
                return new SwapKind(true, List.of());
            }
            if (isOneClause(a) && contentOf(a).equals(contentOf(b))) {
                return new SwapKind(
                        false,
                        language.grammar().changes().stream()
                                .filter(change -> makes(change, a, b))
                                .toList());
            }
        }
        return UNKNOWN;
    }

    /** The lemmas that no change of grammar adds or removes. */
    private static List<String> contentOf(Analysis sentence) {
        return readings(sentence).stream()
                .filter(CONTENT::holdsFor)
                .map(Reading::lemma)
                .toList();
    }

    boolean isUnderstood() {
        return isLikeForLike || !changes.isEmpty();
    }

    /** Whether the swap may be made in a sentence. What changes one clause could leave another that no longer fits. */
    boolean suits(Analysis before) {
        return isLikeForLike || isOneClause(before);
    }

    /** Whether it does to a sentence what it does to the pairs. One that is not understood must leave the rest as it is. */
    boolean leadsTo(Analysis before, Analysis after) {
        if (isLikeForLike) {
            return LikeForLike.holds(before, after) && !LikeForLike.breaksATie(before, after);
        } else if (!changes.isEmpty()) {
            return changes.stream().anyMatch(change -> makes(change, before, after));
        }
        List<Reading> old = readings(before);
        List<Reading> now = readings(after);
        List<Reading> swapped = new ArrayList<>(Multisets.minus(old, now));
        List<Reading> added = Multisets.minus(now, old);
        boolean rereadsAWord = swapped.stream()
                .anyMatch(gone -> added.stream().anyMatch(come -> come.form().equals(gone.form())));
        boolean repeatsAName = added.stream()
                .anyMatch(word -> word.is("PROPN") && forms(before).contains(word.form()));
        swapped.addAll(added);
        return !rereadsAWord
                && !repeatsAName
                && swapped.stream().noneMatch(DECISIVE::holdsFor)
                && !swapped.stream().allMatch(word -> word.is("PUNCT"));
    }

    private static boolean isOneClause(Analysis sentence) {
        return sentence.words().stream()
                        .filter(word -> word.reading().is("Finite"))
                        .count()
                <= 1;
    }

    private static boolean makes(Change change, Analysis before, Analysis after) {
        return change.apply(before).stream().anyMatch(changed -> forms(changed).equals(forms(after)));
    }

    private static List<String> forms(Analysis sentence) {
        return sentence.words().stream().map(word -> word.reading().form()).toList();
    }

    private static List<Reading> readings(Analysis sentence) {
        return sentence.words().stream().map(Word::reading).toList();
    }
}
