package org.analogyindex.searcher;

import java.io.Closeable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.cluster.ClusterWalk;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.generate.GenerateQuery;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.InflectedForm;
import org.analogyindex.searcher.result.MinimalPair;
import org.analogyindex.searcher.result.NewSentence;
import org.analogyindex.searcher.result.Page;
import org.analogyindex.searcher.result.Sentence;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.result.Translations;
import org.analogyindex.searcher.solve.SolveOptions;

/**
 * An open index. Thread-safe: share one instance. It keeps answering from the commit that it opened, even while the
 * folder is rebuilt. Close it only once no question is running and no stream is in use.
 *
 * <p>Questions are raw text, and get the normalisation, scheme and mask that the corpus got. A blank or overlong
 * sentence throws {@link BadInputException}. This interface is not for callers to implement.
 */
public interface AnalogyIndex extends Closeable {
    /**
     * Opens the index in a folder. Nothing that grows with the corpus is loaded.
     *
     * @throws BadInputException if the folder holds no index that this version can read
     */
    static AnalogyIndex open(Path folder) {
        return StoredIndex.open(folder);
    }

    /** What the index was built with, and what it holds. */
    Statistics statistics();

    /** Answers {@code A : B :: C : ?} with the corpus's sentences, or else with the best that can be generated. */
    default Solution solve(String a, String b, String c) {
        return solve(a, b, c, SolveOptions.DEFAULT);
    }

    /** Answers {@code A : B :: C : ?}: attested answers first, then generated ones, within a fixed amount of work. */
    Solution solve(String a, String b, String c, SolveOptions options);

    /** Whether {@code A : B :: C : D} holds, and on which level. It accepts whatever {@link #solve} gives. */
    Check check(String a, String b, String c, String d);

    /** All analogies that involve a sentence, each once. One that is not indexed is searched for, within a budget. */
    default Found find(String sentence) {
        return find(sentence, 0, Integer.MAX_VALUE);
    }

    /** At most {@code limit} of the analogies that involve a sentence, after the first {@code offset}. */
    default Found find(String sentence, long offset, int limit) {
        return find(sentence, offset, limit, Translations.NONE);
    }

    /** The same with translations. If they leave analogies out, the offset and the total count only those kept. */
    default Found find(String sentence, long offset, int limit, Translations translations) {
        return find(sentence, offset, limit, Integer.MAX_VALUE, translations);
    }

    /**
     * The same, but unless all would fit, the page has at most {@code perEdit} analogies of each edit, and counts the
     * others. Offsets count those too.
     */
    Found find(String sentence, long offset, int limit, int perEdit, Translations translations);

    /** Every analogy once, lazily, with A:B as a short side and the largest ratio class first. */
    default Stream<Analogy> analogies() {
        return analogies(Translations.NONE);
    }

    /** The same with translations, or only those that also hold in translation. */
    Stream<Analogy> analogies(Translations translations);

    /**
     * Every pair of sentences whose edit matches a query, once and in the direction written: the smallest distance first,
     * then the commonest edit. A phenomenon's pairs come in the order of the corpus, the short ones first. The list cannot be
     * changed, and reads its texts from this index as they are asked for. For a phenomenon or a very wide query it also
     * searches only as far as it is read, so its first rows come far sooner than its size.
     *
     * @throws BadInputException if the query has no pattern, or one that cannot be read
     */
    List<MinimalPair> pairs(EditQuery query);

    /**
     * The edits that match a query, each with the number of its {@link #pairs}, the commonest first. With no pattern
     * they are the edits of short sides, which on a large corpus are sorted in batches, from the largest stored classes.
     */
    Stream<EditCount> edits(EditQuery query);

    /** For a query that matches no pair, a query near it that does, if one is found. */
    Optional<EditQuery> suggest(EditQuery query);

    /** The clusters that a query asks for, lazily, the largest class first. Close the stream. */
    Stream<Cluster> clusters(ClusterQuery query, Progress progress);

    /** At most {@code limit} clusters, after the first {@code offset}. The work grows with their sum. */
    Page<Cluster> clusters(ClusterQuery query, long offset, int limit);

    /** The same clusters as sentence ids. Close the walk. */
    ClusterWalk clusterWalk(ClusterQuery query, Progress progress);

    /** The grids that a query asks for, lazily. Close the stream. */
    Stream<Grid> grids(GridQuery query);

    /** At most {@code limit} grids, after the first {@code offset}. The work grows with their sum. */
    Page<Grid> grids(GridQuery query, long offset, int limit);

    /**
     * Sentences that the corpus lacks, each once, with the analogy that made it, the best supported first. The corpus is
     * read at once, and the sentences are made lazily. Close the stream.
     */
    Stream<NewSentence> generate(GenerateQuery query);

    /**
     * A lemma's form for some tags, such as {@code V;PST}: the table's own, or else one by analogy with its other rows.
     *
     * @throws BadInputException if neither the index nor its lexicon is a table of lemmas, forms and tags
     */
    InflectedForm inflect(String lemma, String tags);

    /** Whether the corpus has a sentence with the tokens of this one. */
    boolean contains(String sentence);

    /** At most {@code limit} indexed sentences that hold the words typed so far, of which the last may be unfinished. */
    List<String> complete(String typed, int limit);

    /** Every sentence, lazily, in the order of their ids. */
    Stream<Sentence> sentences();

    /** The sentence with that id. */
    Sentence sentence(int id);

    /**
     * Reads the whole index against its checksums. Each question checks the bytes that it reads, so this is only for a
     * caller that wants to learn of any damage at once.
     *
     * @throws DamagedIndexException if a file has changed since it was written
     */
    void verifyChecksums();

    /** The stored sentence vectors: their lookups and their evaluation. */
    Embeddings embeddings();
}
