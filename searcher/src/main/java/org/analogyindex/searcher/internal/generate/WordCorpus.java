package org.analogyindex.searcher.internal.generate;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.generate.GenerateQuery;
import org.analogyindex.searcher.internal.ids.IdIndex;

/**
 * Sentences as one row of word ids, with boundary marks around each. A <i>place</i> is a position in that row.
 * Thread-safe.
 */
final class WordCorpus {
    /** Stands before and after each sentence. */
    static final int BOUNDARY = -1;

    /** The marks between two sentences, and at both ends. No n-gram is long enough to reach across them. */
    static final int GAP = GenerateQuery.LONGEST_NGRAM;

    /** About what a place costs, with the tables of n-grams and of neighbours. */
    private static final int BYTES_OF_A_PLACE = 40;

    /** The ids of all words and marks. They must not be changed. */
    final int[] row;

    final Tokenizer tokenizer;

    private final IntFunction<String> texts;
    private final ToIntFunction<String> ids;
    private final int[] starts;
    private final int[][] places;

    private WordCorpus(
            int size,
            IntFunction<int[]> wordsOf,
            IntFunction<String> texts,
            Tokenizer tokenizer,
            ToIntFunction<String> ids) {
        this.texts = texts;
        this.tokenizer = tokenizer;
        this.ids = ids;
        int[] marks = new int[GAP];
        Arrays.fill(marks, BOUNDARY);
        IntArrayList all = new IntArrayList(marks);
        starts = new int[size + 1];
        for (int sentence = 0; sentence < size; sentence++) {
            Deadline.check();
            starts[sentence] = all.size();
            all.addElements(all.size(), wordsOf.apply(sentence));
            all.addElements(all.size(), marks);
        }
        starts[size] = all.size();
        row = all.toIntArray();
        places = listPlaces();
    }

    /** The sentences of an index. Where its tokens are not the words as written, the texts are cut anew. */
    static WordCorpus of(IdIndex index) {
        requireRoom(index.statistics().tokens().tokens() + (long) GAP * index.size());
        Tokenizer tokenizer = index.tokenizer();
        IntFunction<String> texts = sentence -> index.with(reader -> reader.text(sentence));
        boolean storesWords = tokenizer.scheme() == Scheme.WORD || tokenizer.scheme() == Scheme.SPACE;
        if (!storesWords || tokenizer.mask() != null || tokenizer.hasAnalyses()) {
            return of(index.size(), texts, tokenizer.withScheme(Scheme.WORD));
        }
        Map<String, Integer> known = new ConcurrentHashMap<>();
        ToIntFunction<String> ids = word -> known.computeIfAbsent(
                word, key -> index.with(reader -> reader.tokenTable().id(key)));
        return new WordCorpus(index.size(), index.newReader()::tokenIds, texts, tokenizer, ids);
    }

    static WordCorpus of(int size, IntFunction<String> texts, Tokenizer tokenizer) {
        Object2IntMap<String> ids = new Object2IntOpenHashMap<>();
        IntFunction<int[]> wordsOf = sentence -> tokenizer.tokens(texts.apply(sentence)).stream()
                .mapToInt(word -> ids.computeIfAbsent(word, unused -> ids.size()))
                .toArray();
        return new WordCorpus(size, wordsOf, texts, tokenizer, word -> ids.getOrDefault(word, ids.size()));
    }

    private static void requireRoom(long places) {
        try (Heap.Reservation memory = new Heap.Reservation()) {
            NewSentences.reserve(memory, BYTES_OF_A_PLACE * places);
        }
    }

    /** Other sentences, with the ids of this corpus. All the words that it lacks have one id. */
    WordCorpus withSentences(List<String> others) {
        return new WordCorpus(others.size(), sentence -> wordsOf(others.get(sentence)), others::get, tokenizer, ids);
    }

    /** The ids of any text's words. */
    int[] wordsOf(String text) {
        return tokenizer.tokens(text).stream().mapToInt(ids).toArray();
    }

    int size() {
        return starts.length - 1;
    }

    String text(int sentence) {
        return texts.apply(sentence);
    }

    int[] words(int sentence) {
        return Arrays.copyOfRange(row, start(sentence), end(sentence));
    }

    int length(int sentence) {
        return end(sentence) - start(sentence);
    }

    int start(int sentence) {
        return starts[sentence];
    }

    /** The place of the first mark after a sentence. */
    int end(int sentence) {
        return starts[sentence + 1] - GAP;
    }

    /** The sentence that has a place, or that ends just before it. */
    int sentenceAt(int place) {
        int found = Arrays.binarySearch(starts, place);
        return found >= 0 ? found : -found - 2;
    }

    /** The places of a word, in order. The array must not be changed. */
    int[] placesOf(int word) {
        return word < places.length ? places[word] : IntArrays.EMPTY_ARRAY;
    }

    /**
     * The places at which these words stand, in order. The first may be the mark before a sentence. No words stand before
     * each word, and at each sentence's end.
     */
    IntList placesOf(int[] words) {
        int rarest = -1;
        for (int i = 0; i < words.length; i++) {
            if (words[i] != BOUNDARY && (rarest < 0 || placesOf(words[i]).length < placesOf(words[rarest]).length)) {
                rarest = i;
            }
        }
        IntList found = new IntArrayList();
        if (rarest >= 0) {
            for (int place : placesOf(words[rarest])) {
                if (has(words, place - rarest)) {
                    found.add(place - rarest);
                }
            }
        } else {
            for (int sentence = 0; sentence < size(); sentence++) {
                addPlacesOf(words, sentence, found);
            }
        }
        return found;
    }

    /** The same within one sentence. */
    void addPlacesOf(int[] words, int sentence, IntList found) {
        int first = start(sentence) - (words.length > 0 && words[0] == BOUNDARY ? 1 : 0);
        for (int place = first; place + words.length <= end(sentence); place++) {
            if (has(words, place)) {
                found.add(place);
            }
        }
    }

    private boolean has(int[] words, int place) {
        for (int i = 0; i < words.length; i++) {
            if (place < 0 || row[place + i] != words[i]) {
                return false;
            }
        }
        return true;
    }

    /** Visits the words of the sentence that has a word at a place. */
    void forEachWordBeside(int place, IntConsumer action) {
        int first = place;
        while (row[first - 1] != BOUNDARY) {
            first--;
        }
        for (int at = first; row[at] != BOUNDARY; at++) {
            action.accept(row[at]);
        }
    }

    private int[][] listPlaces() {
        int[] counts = new int[IntStream.of(row).max().orElse(BOUNDARY) + 1];
        for (int word : row) {
            if (word != BOUNDARY) {
                counts[word]++;
            }
        }
        int[][] lists = new int[counts.length][];
        Arrays.setAll(lists, word -> new int[counts[word]]);
        for (int place = row.length - 1; place >= 0; place--) {
            if (row[place] != BOUNDARY) {
                lists[row[place]][--counts[row[place]]] = place;
            }
        }
        return lists;
    }
}
