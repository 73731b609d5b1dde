package org.analogyindex.research.internal.meaning;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.analogyindex.core.internal.Multisets;

/** What a question of meaning, and the choices that share its C, must satisfy. Not thread-safe. */
public final class ChoiceRules {
    private final ParallelCorpus.Side texts;
    private final Synonyms synonyms;
    private final Map<PhraseChange, Boolean> speltAlike = new HashMap<>();
    private final Map<PhraseChange, Boolean> related = new HashMap<>();

    ChoiceRules(ParallelCorpus.Side texts, Synonyms synonyms) {
        this.texts = texts;
        this.synonyms = synonyms;
    }

    /** Whether A : B is about something else than C : D. Otherwise D would be a mere paraphrase of B. */
    public boolean isAnotherCase(Rendering example, Rendering answer) {
        return !texts.areParaphrases(example.fromText(), answer.fromText())
                && !texts.areParaphrases(example.toText(), answer.toText())
                && !unchanged(example).equals(unchanged(answer));
    }

    /** Whether nobody would take one choice for the other. */
    public boolean areDistinct(Rendering x, Rendering y) {
        return !texts.areParaphrases(x.toText(), y.toText()) && !areRelated(x.change(), y.change());
    }

    /** Whether A : B speaks against a wrong choice in meaning, and neither for nor against it by its very words. */
    public boolean rulesOut(Rendering example, Rendering answer, Rendering wrong) {
        PhraseChange shown = example.change();
        return example.fromText() != wrong.toText()
                && example.toText() != wrong.toText()
                && !shown.givesAway(wrong.change())
                && shown.removed()
                        .intStream()
                        .allMatch(word -> answer.change().removed().contains(word)
                                == wrong.change().removed().contains(word))
                && !areRelated(shown, wrong.change());
    }

    /** Whether three letters in a row give a hint of the answer, as with {@code you are} and {@code you're}. */
    public boolean areSpeltAlike(Rendering example, Rendering answer) {
        return speltAlike.computeIfAbsent(
                new PhraseChange(example.change().telling(), answer.change().telling()),
                swap -> !Collections.disjoint(
                        texts.letterGrams(swap.removed(), 3), texts.letterGrams(swap.added(), 3)));
    }

    private boolean areRelated(PhraseChange x, PhraseChange y) {
        return x.added().isEmpty() == y.added().isEmpty()
                && related.computeIfAbsent(
                        new PhraseChange(x.telling(), y.telling()),
                        swap -> synonyms.areRelated(swap.removed(), swap.added()));
    }

    private IntList unchanged(Rendering pair) {
        return IntList.of(Multisets.minus(
                texts.words(pair.fromText()), pair.change().removed().toIntArray()));
    }
}
