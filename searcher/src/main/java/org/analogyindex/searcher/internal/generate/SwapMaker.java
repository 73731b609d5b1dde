package org.analogyindex.searcher.internal.generate;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.jspecify.annotations.Nullable;

/** Makes swaps in seed sentences, and writes out the results that pass a filter. Thread-safe. */
final class SwapMaker {
    /** The pairs of a swap that the lexicon is shown. */
    private static final int EXAMPLES = 3;

    private final SentenceFilter filter;
    private final WordCorpus corpus;
    private final Neighbours inCorpus;

    /** {@code A : B :: C : D}, with A and B as sentences of the corpus, and C as one of the seeds. */
    record Made(int a, int b, int c, String d) {}

    SwapMaker(SentenceFilter filter) {
        this.filter = filter;
        corpus = filter.corpus;
        inCorpus = new Neighbours(corpus);
    }

    /** The corpus's own sentences, as seeds. */
    Neighbours ownSeeds() {
        return inCorpus;
    }

    /** A swap, with the pairs that show it. Not thread-safe. */
    final class Shown {
        private final Swap swap;
        private final IntList pairs;
        private final SentenceFilter.Judge judge;

        /** The first of the pairs that show the swap between each two words. */
        private final Long2IntMap pairAround = new Long2IntOpenHashMap();

        Shown(Swap.Supported supported) {
            swap = supported.swap();
            pairs = supported.pairs();
            judge = filter
            .new Judge(
                    swap,
                    () -> pairs.intStream()
                            .limit(2 * EXAMPLES)
                            .mapToObj(corpus::text)
                            .toList());
            for (int at = 0; at < pairs.size(); at += 2) {
                int[] a = corpus.words(pairs.getInt(at));
                pairAround.putIfAbsent(
                        SentenceFilter.neighbours(a, Swap.sharedStart(a, corpus.words(pairs.getInt(at + 1))), swap),
                        at);
            }
        }

        /** The places among the seeds where the corpus allows it, the shortest sentence first. */
        IntStream placesIn(Neighbours seeds) {
            Neighbours.Places going = seeds.around(swap.removed());
            if (going.neighbours().isEmpty()) {
                return IntStream.empty();
            }
            LongSet coming = inCorpus.around(swap.added()).neighbours();
            LongArrayList sorted = new LongArrayList();
            (going.neighbours().size() < coming.size() ? going.neighbours() : coming).forEach((long neighbours) -> {
                boolean same = pairAround.containsKey(neighbours);
                if (coming.contains(neighbours) && judge.mayAllow(same)) {
                    going.forEachBetween(neighbours, place -> {
                        if (judge.ngramsAllow(seeds.corpus, place, same)) {
                            sorted.add(IntPair.of(seeds.corpus.length(seeds.corpus.sentenceAt(place)), place));
                        }
                    });
                }
            });
            sorted.sort(null);
            return sorted.longStream()
                    .mapToInt(IntPair::second)
                    .filter(place -> judge.companyAllows(seeds.corpus, place));
        }

        /** The places in one sentence of the corpus where it may be made. There are none if the words to go stand twice. */
        IntList placesIn(int sentence) {
            int[] removed = swap.removed().toIntArray();
            IntList places = new IntArrayList();
            corpus.addPlacesOf(removed, sentence, places);
            if (removed.length > 0 && places.size() > 1) {
                return IntList.of();
            }
            places.removeIf((int place) -> !judge.corpusAllows(
                            corpus, place, pairAround.containsKey(Neighbours.of(corpus.row, place, removed.length)))
                    || !inCorpus.around(swap.added())
                            .neighbours()
                            .contains(Neighbours.of(corpus.row, place, removed.length)));
            return places;
        }

        /** What the swap makes at one of its {@link #placesIn} the seeds, or null if that is not wanted or not fit to show. */
        @Nullable
        Made at(WordCorpus seeds, int place, Predicate<String> isWanted) {
            Deadline.check();
            int seed = seeds.sentenceAt(place);
            long neighbours = Neighbours.of(seeds.row, place, swap.removed().size());
            int[] made = swap.madeIn(seeds.row, seeds.start(seed), place, seeds.end(seed));
            String text = written(seeds, place, inCorpus.around(swap.added()).firstBetween(neighbours));
            if (!Arrays.equals(corpus.wordsOf(text), made)
                    || !isWanted.test(text)
                    || !judge.lexiconAllows(
                            () -> corpus.text(pairs.getInt(pairAround.get(neighbours))), seeds.text(seed), text)) {
                return null;
            }
            for (int i = 0, at = pairAround.get(neighbours); i < pairs.size(); i += 2, at = (at + 2) % pairs.size()) {
                int a = pairs.getInt(at);
                int b = pairs.getInt(at + 1);
                if (isAnalogy(corpus.words(a), corpus.words(b), seeds.words(seed), made)) {
                    return new Made(a, b, seed, text);
                }
            }
            return null;
        }

        /**
         * The seed's text with the swap made. The new words and the spaces around them are copied from a place where
         * they have the same neighbours. So is the next word, if it may gain or lose the capital that starts a sentence.
         */
        private String written(WordCorpus seeds, int place, int model) {
            Stretch old = Stretch.of(seeds, place, swap.removed().size());
            Stretch fresh = Stretch.of(corpus, model, swap.added().size());
            String next = old.nextFollowsAWord() && fresh.nextFollowsAWord() ? old.next() : fresh.next();
            return old.before() + fresh.words() + next + old.rest();
        }
    }

    static boolean isAnalogy(int[] a, int[] b, int[] c, int[] d) {
        return Verdict.of(names(a), names(b), names(c), names(d)) == Verdict.HOLDS;
    }

    private static List<String> names(int[] words) {
        return Arrays.stream(words).mapToObj(Integer::toString).toList();
    }

    /** A text in four parts: up to some words, those with the spaces around them, the word after them, and the rest. */
    private record Stretch(String before, String words, String next, String rest) {
        static Stretch of(WordCorpus corpus, int place, int length) {
            int sentence = corpus.sentenceAt(place);
            Tokenizer.Located located = corpus.tokenizer.located(corpus.text(sentence));
            String text = located.written();
            int[] bounds = located.bounds();
            int first = place - corpus.start(sentence);
            int after = 2 * (first + length);
            int from = first == 0 ? 0 : bounds[2 * first - 1];
            int next = Math.max(from, after == bounds.length ? text.length() : bounds[after]);
            int rest = Math.max(next, after == bounds.length ? text.length() : bounds[after + 1]);
            return new Stretch(
                    text.substring(0, from),
                    text.substring(from, next),
                    text.substring(next, rest),
                    text.substring(rest));
        }

        boolean nextFollowsAWord() {
            String upToNext = (before + words).stripTrailing();
            return !upToNext.isEmpty() && Character.isLetterOrDigit(upToNext.codePointBefore(upToNext.length()));
        }
    }
}
