package org.analogyindex.searcher.internal.generate;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.analogyindex.lexicon.internal.LanguageChoice;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.result.NewSentence;
import org.jspecify.annotations.Nullable;

/**
 * Translates new sentences by analogy. The translations of a swap's pairs show swaps of their own. One of those is made
 * in a translation of C, and the result must pass the filter of the translations' language. Thread-safe.
 */
final class SwapTranslator {
    /** Where more words differ between two translations, they are free ones. */
    private static final int LONGEST_SIDE = 4;

    private final WordCorpus originals;
    private final WordCorpus translations;
    private final SwapMaker maker;

    /** The number of each sentence's first translation, and the sentence that each translation belongs to. */
    private final int[] firsts;

    private final IntList owners = new IntArrayList();

    SwapTranslator(IdIndex index, WordCorpus originals, int ngramLength) {
        this.originals = originals;
        IdReader reader = index.newReader();
        List<String> texts = new ArrayList<>();
        firsts = new int[index.size() + 1];
        for (int sentence = 0; sentence < index.size(); sentence++) {
            for (String text : reader.translations(sentence)) {
                texts.add(text);
                owners.add(sentence);
            }
            firsts[sentence + 1] = texts.size();
        }
        translations = WordCorpus.of(texts.size(), texts::get, reader.translationTokenizer());
        String code = LanguageChoice.ofCorpus(texts.size(), texts::get);
        maker = new SwapMaker(
                new SentenceFilter(translations, code == null ? null : BuiltInLanguages.of(code), ngramLength));
    }

    /**
     * Those of a swap's new sentences that can be translated. The cheap tests come first, on both sides.
     *
     * @param places gives the places in the corpus where the swap may be made
     * @param original makes it at one of them, or gives null
     */
    Stream<NewSentence> translate(
            Swap.Supported swap, Supplier<IntStream> places, IntFunction<SwapMaker.@Nullable Made> original) {
        IntList pairs = new IntArrayList();
        for (int at = 0; at < swap.pairs().size(); at += 2) {
            for (int a : translationsOf(swap.pairs().getInt(at))) {
                for (int b : translationsOf(swap.pairs().getInt(at + 1))) {
                    pairs.addAll(IntList.of(a, b));
                }
            }
        }
        List<SwapMaker.Shown> swaps = Swap.shownBy(pairs, translations, LONGEST_SIDE, Swap.LEAST_SUPPORT).stream()
                .filter(this::translatesSeveralPairs)
                .map(translated -> maker.new Shown(translated))
                .toList();
        return (swaps.isEmpty() ? IntStream.empty() : places.get())
                .mapToObj(place -> translated(place, original, swaps, swap.support()))
                .filter(Objects::nonNull);
    }

    /** The translations of one pair alone could share a difference by chance. */
    private boolean translatesSeveralPairs(Swap.Supported swap) {
        return swap.pairs().intStream().map(owners::getInt).distinct().count() >= 2 * Swap.LEAST_SUPPORT;
    }

    private @Nullable NewSentence translated(
            int originalPlace,
            IntFunction<SwapMaker.@Nullable Made> originalMaker,
            List<SwapMaker.Shown> swaps,
            int support) {
        SwapMaker.Made original = null;
        int[] seeds = translationsOf(originals.sentenceAt(originalPlace));
        for (SwapMaker.Shown swap : swaps) {
            for (int c : seeds) {
                for (int place : swap.placesIn(c).toIntArray()) {
                    original = original == null ? originalMaker.apply(originalPlace) : original;
                    if (original == null) {
                        return null;
                    }
                    SwapMaker.Made made = swap.at(translations, place, text -> true);
                    if (made != null && originalsFormAnAnalogy(made, original)) {
                        return new NewSentence(
                                originals.text(owners.getInt(made.a())),
                                originals.text(owners.getInt(made.b())),
                                originals.text(original.c()),
                                original.d(),
                                support,
                                List.of(
                                        translations.text(made.a()),
                                        translations.text(made.b()),
                                        translations.text(c),
                                        made.d()));
                    }
                }
            }
        }
        return null;
    }

    private boolean originalsFormAnAnalogy(SwapMaker.Made translated, SwapMaker.Made original) {
        return SwapMaker.isAnalogy(
                originals.words(owners.getInt(translated.a())),
                originals.words(owners.getInt(translated.b())),
                originals.words(original.c()),
                originals.wordsOf(original.d()));
    }

    private int[] translationsOf(int sentence) {
        return IntStream.range(firsts[sentence], firsts[sentence + 1]).toArray();
    }
}
