package org.analogyindex.searcher.internal.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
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
 * @param isUnderstood whether the lexicon can vouch for it: it changes the grammar, or a person. Whether a noun or an
 *     adjective makes sense is for the corpus to say.
 */
record SwapKind(boolean isLikeForLike, List<Change> changes, boolean isUnderstood) {
    static final SwapKind UNKNOWN = new SwapKind(false, List.of(), false);

    /** Words that decide what kind of sentence it is. Only a change of grammar may add or remove them. */
    private static final WordTest DECISIVE = new WordTest("Polarity/PronType=Int/SCONJ");

    /** Words that no change of grammar adds or removes. */
    private static final WordTest LASTING = new WordTest("NOUN/PROPN/ADJ/NUM");

    /** Judges by the first pair that could show one kind or the other. The texts are A, B, A, B and so on. */
    static SwapKind of(List<String> pairs, Language language) {
        for (int i = 0; i < pairs.size(); i += 2) {
            Analysis a = language.analyser().analyse(pairs.get(i));
            Analysis b = language.analyser().analyse(pairs.get(i + 1));
            if (LikeForLike.holds(a, b)) {
                return new SwapKind(
                        true, List.of(), lemmasOf(a, LikeForLike.CONTENT).equals(lemmasOf(b, LikeForLike.CONTENT)));
            }
            if (isOneClause(a) && lemmasOf(a, LASTING).equals(lemmasOf(b, LASTING))) {
                List<Change> changes = language.grammar().changes().stream()
                        .filter(change -> makes(change, a, b))
                        .toList();
                return new SwapKind(false, changes, !changes.isEmpty());
            }
        }
        return UNKNOWN;
    }

    private static List<String> lemmasOf(Analysis sentence, WordTest test) {
        return readings(sentence).stream()
                .filter(test::holdsFor)
                .map(Reading::lemma)
                .toList();
    }

    /**
     * Whether the swap may be made in a sentence. What changes one clause could leave another that no longer fits. A swap
     * that is not understood may need the kind of sentence that its model is, as "yet" needs a negative one.
     */
    boolean suits(Analysis before, Supplier<Analysis> model) {
        return isLikeForLike
                || (isOneClause(before) && (isUnderstood || frameOf(before).equals(frameOf(model.get()))));
    }

    /** A sentence's decisive words, the tense and mood of its verbs, and whether it asks. */
    private static List<String> frameOf(Analysis sentence) {
        List<String> frame = new ArrayList<>();
        for (Reading word : readings(sentence)) {
            if (DECISIVE.holdsFor(word) || word.form().equals("?")) {
                frame.add(word.lemma());
            } else if (word.is("Finite")) {
                frame.add(word.features().tagNamed("Tense") + " "
                        + word.features().tagNamed("Mood"));
            }
        }
        return frame;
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
