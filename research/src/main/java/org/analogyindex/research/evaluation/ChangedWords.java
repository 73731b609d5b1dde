package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
 * So are questions that share only one side of such a <em>word pair</em>, as all that add {@code not} do.
 */
final class ChangedWords {
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);

    /** The number of what a pair of texts gains, or else loses, and the numbers of all words that change. */
    private record Change(int phrase, IntList words) {}

    private final TextNumbering texts;
    private final Vocabulary vocabulary = new Vocabulary();
    private final Int2ObjectMap<int[]> wordsOfText = new Int2ObjectOpenHashMap<>();
    private final Long2ObjectMap<Change> changes = new Long2ObjectOpenHashMap<>();
    /** In how many distinct pairs of texts each word changes. */
    private final Int2IntMap uses = new Int2IntOpenHashMap();

    private final Map<IntList, Integer> phrases = new HashMap<>();
    private final Change[] examples;
    private final Change[] answers;

    ChangedWords(List<NumberedQuestion> questions, TextNumbering texts) {
        this.texts = texts;
        // A triplet has no A : B, and its anchor and negative stand in.
        examples = questions.stream()
                .map(q -> change(q.a(), q.isTriplet() ? q.neighbours().getInt(0) : q.b()))
                .toArray(Change[]::new);
        answers = questions.stream().map(q -> change(q.c(), q.d())).toArray(Change[]::new);
    }

    /** A number, from 0, for the words that B adds to A, or if there are none for those that it drops. */
    int phraseOfExample(int question) {
        return examples[question].phrase;
    }

    /** The same from C to D. */
    int phraseOfAnswer(int question) {
        return answers[question].phrase;
    }

    /** Of the words that change from A to B, the one that changes in most pairs, or -1 if none changes. */
    int commonestOfExample(int question) {
        return commonest(examples[question]);
    }

    /** The same from C to D. */
    int commonestOfAnswer(int question) {
        return commonest(answers[question]);
    }

    private int commonest(Change change) {
        return change.words
                .intStream()
                .reduce((best, word) ->
                        uses.get(word) > uses.get(best) || (uses.get(word) == uses.get(best) && word < best)
                                ? word
                                : best)
                .orElse(-1);
    }

    private Change change(int from, int to) {
        return changes.computeIfAbsent(IntPair.of(from, to), (long unused) -> {
            IntList removed = lacking(from, to);
            IntList added = lacking(to, from);
            IntList words = IntArrayList.toList(IntStream.concat(removed.intStream(), added.intStream()));
            words.forEach(word -> uses.mergeInt(word, 1, Integer::sum));
            return new Change(
                    phrases.computeIfAbsent(added.isEmpty() ? removed : added, phrase -> phrases.size()), words);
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
