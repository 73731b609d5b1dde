package org.analogyindex.searcher.internal.grid;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.searcher.internal.generate.SentenceFilter;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.solve.IndexCorpus;
import org.analogyindex.solver.internal.paradigm.WordList;
import org.analogyindex.solver.internal.writing.Generator;

/** Writes the texts that are worth proposing for a grid's empty cell, the best first. Thread-safe. */
interface Proposer {
    /** Nobody asked for a proposal, so it must be surer than an answer. On the sample, most below this are nonsense. */
    double LEAST_SCORE = 0.9;

    int ANSWERS_TRIED = 3;
    int ENTRIES_JUDGED = 200;

    /**
     * An empty cell, as the D of {@code A : B :: C : D}.
     *
     * @param row the sentences that stand beside D, C among them
     * @param gridSize how many sentences of the corpus the grid holds
     */
    record Gap(String a, String b, String c, List<String> row, int gridSize) {}

    Stream<String> propose(Gap gap, IdReader reader);

    /** It reads the whole corpus. */
    static Proposer of(IdIndex index) {
        return index.with(Proposer::isWordList) ? ofWords(index) : ofSentences(index);
    }

    /** Whether most entries are single words. A Chinese sentence has no space either, but it has a final mark. */
    private static boolean isWordList(IdReader reader) {
        int size = reader.index().size();
        int step = 1 + size / ENTRIES_JUDGED;
        return IntStream.iterate(0, id -> id < size, id -> id + step)
                        .mapToObj(reader::text)
                        .mapToInt(text -> text.contains(" ") || FinalMarks.endsSentence(text) ? -1 : 1)
                        .sum()
                > 0;
    }

    private static Proposer ofWords(IdIndex index) {
        Language language = index.language();
        WordList words = new WordList(
                index.with(reader ->
                        IntStream.range(0, index.size()).mapToObj(reader::text).toList()),
                language == null ? null : language.lexicon());
        return (gap, reader) -> words.missing(gap.a, gap.b, gap.c, gap.row);
    }

    private static Proposer ofSentences(IdIndex index) {
        SentenceFilter filter = SentenceFilter.of(index);
        return (gap, reader) ->
                Generator.of(new IndexCorpus(reader)).generate(gap.a, gap.b, gap.c, ANSWERS_TRIED).answers().stream()
                        .filter(answer -> answer.score() >= LEAST_SCORE)
                        .map(Generator.Written::text)
                        // If one grid is most of the corpus, the filter could only repeat that the cell is empty.
                        .filter(d -> 2L * gap.gridSize > index.size() || filter.accepts(gap.a, gap.b, gap.c, d));
    }
}
