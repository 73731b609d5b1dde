package org.analogyindex.research.internal.meaning;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Vocabulary;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;

/**
 * An index's sentences and their translations, in memory, as words. Whatever the index's scheme, both are cut by the
 * {@code word} scheme with case ignored. Translations with the same words are one text. Immutable.
 */
public final class ParallelCorpus {
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);

    private final List<String> texts = new ArrayList<>();
    private final Side sentences;
    private final Side translations = new Side();

    /** One language: the word ids of each of its sentences, and what each is linked to in the other language. */
    static final class Side {
        private final Vocabulary vocabulary = new Vocabulary();
        private final List<int[]> words = new ArrayList<>();
        private final List<IntList> links = new ArrayList<>();

        private int add(int[] ids) {
            words.add(ids);
            links.add(new IntArrayList(1));
            return words.size() - 1;
        }

        int size() {
            return words.size();
        }

        int[] words(int sentence) {
            return words.get(sentence);
        }

        IntList links(int sentence) {
            return links.get(sentence);
        }

        Vocabulary vocabulary() {
            return vocabulary;
        }

        /** Whether two sentences have a translation in common, and so can mean the same. */
        boolean areParaphrases(int x, int y) {
            IntList others = links(y);
            IntList own = links(x);
            for (int i = 0; i < own.size(); i++) {
                if (others.contains(own.getInt(i))) {
                    return true;
                }
            }
            return false;
        }

        /** The runs of so many letters in a phrase, which has a space at each end. */
        Set<String> letterGrams(IntList phrase, int length) {
            String written = phrase.intStream().mapToObj(vocabulary::text).collect(Collectors.joining(" ", " ", " "));
            return IntStream.rangeClosed(length, written.length())
                    .mapToObj(end -> written.substring(end - length, end))
                    .collect(Collectors.toSet());
        }

        boolean hasPunctuation(IntList ids) {
            for (int i = 0; i < ids.size(); i++) {
                if (!Character.isLetterOrDigit(vocabulary.text(ids.getInt(i)).codePointAt(0))) {
                    return true;
                }
            }
            return false;
        }
    }

    public ParallelCorpus(IdIndex ids) {
        Supplier<Side> indexed = Parallel.aside(Parallel.allCores(), () -> readSentences(ids));
        IdReader reader = ids.newReader();
        Map<IntList, Integer> numbers = new HashMap<>();
        for (int id = 0; id < ids.size(); id++) {
            for (String text : reader.translations(id)) {
                int[] words = translations.vocabulary.ids(WORDS.tokens(text));
                int number = numbers.computeIfAbsent(IntArrayList.wrap(words), unused -> {
                    texts.add(Normalization.singleSpaced(text));
                    return translations.add(words);
                });
                if (translations.links(number).lastIndexOf(id) < 0) {
                    translations.links(number).add(id);
                }
            }
        }
        sentences = indexed.get();
        for (int text = 0; text < translations.size(); text++) {
            for (int sentence : translations.links(text)) {
                sentences.links(sentence).add(text);
            }
        }
    }

    private static Side readSentences(IdIndex ids) {
        Side side = new Side();
        IdReader reader = ids.newReader();
        for (int id = 0; id < ids.size(); id++) {
            side.add(side.vocabulary.ids(WORDS.tokens(reader.text(id))));
        }
        return side;
    }

    /** A translation, as it was first written. */
    public String text(int number) {
        return texts.get(number);
    }

    Side sentences() {
        return sentences;
    }

    Side translations() {
        return translations;
    }
}
