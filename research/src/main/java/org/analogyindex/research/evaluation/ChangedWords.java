package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.core.internal.formal.Vocabulary;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.searcher.internal.embedding.TextNumbering;

/**
 * Numbers the words that each question turns on. An encoder that knows that {@code ill} means {@code sick} gets every
 * question on those two words right, whatever the sentences around them, so such questions are one piece of evidence.
 */
final class ChangedWords {
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);

    /** The words that a pair of texts loses and gains, each in order of their numbers. */
    private record Change(IntList removed, IntList added) {
        /** What comes, or else what goes. */
        IntList telling() {
            return added.isEmpty() ? removed : added;
        }

        IntStream words() {
            return IntStream.concat(removed.intStream(), added.intStream());
        }
    }

    private final List<NumberedQuestion> questions;
    private final TextNumbering texts;
    private final Vocabulary vocabulary = new Vocabulary();
    private final Int2ObjectMap<int[]> wordsOfText = new Int2ObjectOpenHashMap<>();
    private final Long2ObjectMap<Change> changes = new Long2ObjectOpenHashMap<>();
    /** In how many distinct pairs of texts each word changes. */
    private final Int2IntMap uses = new Int2IntOpenHashMap();

    private final int[] wordPairs;

    ChangedWords(List<NumberedQuestion> questions, TextNumbering texts) {
        this.questions = questions;
        this.texts = texts;
        Map<IntList, Integer> phrases = new HashMap<>();
        ToIntFunction<Change> phrase = change -> phrases.computeIfAbsent(change.telling(), unused -> phrases.size());
        Long2IntMap pairs = new Long2IntOpenHashMap();
        wordPairs = new int[questions.size()];
        for (int i = 0; i < wordPairs.length; i++) {
            int shown = phrase.applyAsInt(example(i));
            int asked = phrase.applyAsInt(answer(i));
            wordPairs[i] = pairs.computeIfAbsent(
                    IntPair.of(Math.min(shown, asked), Math.max(shown, asked)), (long unused) -> pairs.size());
        }
    }

    /** A number, from 0, for the question's <em>word pair</em>: what B adds to A, and what D adds to C, in either order. */
    int wordPair(int question) {
        return wordPairs[question];
    }

    /** Of the words that change from A to B, the one that changes in most pairs, or -1 if none changes. */
    int commonestOfExample(int question) {
        return commonest(example(question));
    }

    /** The same from C to D. */
    int commonestOfAnswer(int question) {
        return commonest(answer(question));
    }

    private int commonest(Change change) {
        return change.words()
                .reduce((best, word) ->
                        uses.get(word) > uses.get(best) || (uses.get(word) == uses.get(best) && word < best)
                                ? word
                                : best)
                .orElse(-1);
    }

    /** A triplet has no A : B, and its anchor and negative stand in. */
    private Change example(int question) {
        NumberedQuestion q = questions.get(question);
        return change(q.a(), q.isTriplet() ? q.neighbours().getInt(0) : q.b());
    }

    private Change answer(int question) {
        NumberedQuestion q = questions.get(question);
        return q.isTriplet() ? example(question) : change(q.c(), q.d());
    }

    private Change change(int from, int to) {
        return changes.computeIfAbsent(IntPair.of(from, to), (long unused) -> {
            Change change = new Change(lacking(from, to), lacking(to, from));
            change.words().forEach(word -> uses.mergeInt(word, 1, Integer::sum));
            return change;
        });
    }

    private IntList lacking(int text, int other) {
        int[] words = Multisets.minus(words(text), words(other));
        Arrays.sort(words);
        return IntList.of(words);
    }

    private int[] words(int text) {
        return wordsOfText.computeIfAbsent(text, (int id) -> vocabulary.ids(WORDS.tokens(texts.text(id))));
    }
}
