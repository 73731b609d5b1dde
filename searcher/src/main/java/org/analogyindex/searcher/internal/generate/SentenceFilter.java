package org.analogyindex.searcher.internal.generate;

import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.searcher.generate.GenerateQuery;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a new sentence D, made as {@code A : B :: C : D}, is fit to show. Thread-safe.
 *
 * <ol>
 *   <li>The corpus has each n-gram of D that C lacks.
 *   <li>The other words of D are at home in the {@link Company} of the new ones.
 *   <li>The lexicon finds no fault in D.
 *   <li>The lexicon understands the swap: it puts {@linkplain LikeForLike a person for a person}, or is one of the grammar's
 *       changes. Any other swap needs longer n-grams, and must have in C the neighbours that it has in A.
 * </ol>
 */
public final class SentenceFilter {
    final WordCorpus corpus;

    private final @Nullable Language language;
    private final AttestedNgrams ngrams;
    private final AttestedNgrams longerNgrams;
    private final Company company;

    SentenceFilter(WordCorpus corpus, @Nullable Language language, int ngramLength) {
        this.corpus = corpus;
        this.language = language;
        company = new Company(corpus);
        ngrams = new AttestedNgrams(corpus, ngramLength);
        longerNgrams = new AttestedNgrams(corpus, ngramLength + 1);
    }

    /** The default filter of an index. It reads all the sentences, so keep it for a whole listing. */
    public static SentenceFilter of(IdIndex index) {
        return new SentenceFilter(WordCorpus.of(index), index.language(), GenerateQuery.DEFAULT.attestedNgrams());
    }

    /** Whether D is fit to show. */
    public boolean accepts(String a, String b, String c, String d) {
        int[] ofA = corpus.wordsOf(a);
        int[] ofB = corpus.wordsOf(b);
        WordCorpus seed = corpus.withSentences(List.of(c));
        int[] ofD = corpus.wordsOf(d);
        Swap swap = Swap.between(seed.words(0), ofD);
        int place = seed.start(0) + Swap.sharedStart(seed.words(0), ofD);
        Judge judge = new Judge(swap, () -> List.of(a, b));
        boolean sameNeighbours = neighbours(ofA, Swap.sharedStart(ofA, ofB), Swap.between(ofA, ofB))
                == Neighbours.of(seed.row, place, swap.removed().size());
        return judge.corpusAllows(seed, place, sameNeighbours) && judge.lexiconAllows(() -> a, c, d);
    }

    /** The neighbours of a swap that starts at a word of a sentence. */
    static long neighbours(int[] sentence, int start, Swap swap) {
        int after = start + swap.removed().size();
        return Neighbours.of(
                start == 0 ? WordCorpus.BOUNDARY : sentence[start - 1],
                after == sentence.length ? WordCorpus.BOUNDARY : sentence[after]);
    }

    /** The filter for one swap, in two steps, of which the first is quick and needs no text. Not thread-safe. */
    final class Judge {
        private final Swap swap;
        private final Supplier<List<String>> examples;
        private @Nullable SwapKind kind;

        /** @param examples gives the texts of a few pairs that show the swap: A, B, A, B and so on */
        Judge(Swap swap, Supplier<List<String>> examples) {
            this.swap = swap;
            this.examples = examples;
        }

        /** @param sameNeighbours whether a pair shows the swap between the words that stand around this place */
        boolean corpusAllows(WordCorpus seeds, int place, boolean sameNeighbours) {
            return mayAllow(sameNeighbours) && ngramsAllow(seeds, place, sameNeighbours) && companyAllows(seeds, place);
        }

        /** Most places end here. The kind is costly, so it is not sought until one place has had its n-grams. */
        boolean mayAllow(boolean sameNeighbours) {
            return sameNeighbours || kind == null || kind.isUnderstood();
        }

        boolean ngramsAllow(WordCorpus seeds, int place, boolean sameNeighbours) {
            int[] around = swap.madeIn(
                    seeds.row,
                    place - WordCorpus.GAP,
                    place,
                    place + swap.removed().size() + WordCorpus.GAP);
            int end = WordCorpus.GAP + swap.added().size();
            return ngrams.hasAllAround(around, WordCorpus.GAP, end)
                    && ((sameNeighbours && longerNgrams.hasAllAround(around, WordCorpus.GAP, end))
                            || kind().isUnderstood());
        }

        boolean companyAllows(WordCorpus seeds, int place) {
            return company.suits(swap, seeds, place);
        }

        /** @param model gives the A of a pair that shows the swap, if possible between the same neighbours */
        boolean lexiconAllows(Supplier<String> model, String seed, String made) {
            if (language == null) {
                return true;
            }
            Analysis before = language.analyser().analyse(seed);
            if (!kind().suits(before, () -> language.analyser().analyse(model.get()))) {
                return false;
            }
            Analysis after = language.analyser().analyse(made);
            return kind().leadsTo(before, after)
                    && language.grammar().fault(after).isEmpty();
        }

        private SwapKind kind() {
            if (kind == null) {
                kind = language == null ? SwapKind.UNKNOWN : SwapKind.of(examples.get(), language);
            }
            return kind;
        }
    }
}
