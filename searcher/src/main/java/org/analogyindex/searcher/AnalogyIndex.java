package org.analogyindex.searcher;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Faults;
import org.analogyindex.core.Progress;
import org.analogyindex.core.layout.IndexFolder;
import org.analogyindex.core.layout.IndexStore;
import org.analogyindex.core.layout.Original;
import org.analogyindex.core.layout.Statistics;
import org.analogyindex.core.scheme.Tokenizer;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.cluster.ClusterWalk;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.grid.GridWalk;
import org.analogyindex.searcher.lookup.AnalogyWalk;
import org.analogyindex.searcher.lookup.Attested;
import org.analogyindex.searcher.lookup.IndexedFind;
import org.analogyindex.searcher.lookup.Lookup;
import org.analogyindex.searcher.lookup.Lookups;
import org.analogyindex.searcher.lookup.Streams;
import org.analogyindex.searcher.nearby.Completion;
import org.analogyindex.searcher.nearby.UnseenFind;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Page;
import org.analogyindex.searcher.result.Sentence;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.solve.Checker;
import org.analogyindex.searcher.solve.SolveOptions;
import org.analogyindex.searcher.solve.Solving;
import org.apache.lucene.util.IOUtils;

/**
 * An open index. Thread-safe: share one instance. It keeps answering from the commit that it opened, even while the
 * folder is rebuilt. Close it only once no question is running and no stream is in use.
 *
 * <p>Questions are raw text, and get the normalisation, scheme and mask that the corpus got. A blank or overlong
 * sentence throws {@link BadInputException}.
 */
public final class AnalogyIndex implements Closeable {
    private final IndexStore store;
    private final Lookups lookups;
    private final Embeddings embeddings;

    /** Asks questions of a store that is already open. */
    public AnalogyIndex(IndexStore store) {
        this.store = store;
        lookups = new Lookups(store);
        embeddings = new Embeddings(store);
    }

    /**
     * Opens the index in a folder. Nothing that grows with the corpus is loaded.
     *
     * @throws BadInputException if the folder holds no index that this version can read
     */
    public static AnalogyIndex open(Path folder) {
        try {
            return new AnalogyIndex(IndexStore.open(new IndexFolder(folder).openForReading(), folder.toString()));
        } catch (IOException e) {
            throw Faults.cannot("open the index " + folder, e);
        }
    }

    public Statistics statistics() {
        return store.manifest().statistics();
    }

    /** How this index turns text into tokens. */
    public Tokenizer tokenizer() {
        return store.manifest().tokenizer();
    }

    /** The stored index, for features that work on sentence ids. */
    public IndexStore store() {
        return store;
    }

    /** Answers {@code A : B :: C : ?} with the corpus's sentences, or else with the best that can be generated. */
    public Solution solve(String a, String b, String c) {
        return solve(a, b, c, SolveOptions.DEFAULT);
    }

    /** Answers {@code A : B :: C : ?}: attested answers first, then generated ones, within a fixed amount of work. */
    public Solution solve(String a, String b, String c, SolveOptions options) {
        return lookups.with(lookup -> Solving.withIndex(lookup, a, b, c, options));
    }

    /** Whether {@code A : B :: C : D} holds under this index's scheme and mask. The four need not be indexed. */
    public Check check(String a, String b, String c, String d) {
        return new Checker(tokenizer()).check(a, b, c, d);
    }

    /** All analogies that involve a sentence, each once. One that is not indexed is searched for, within a budget. */
    public Found find(String sentence) {
        return find(sentence, 0, Integer.MAX_VALUE);
    }

    /** At most {@code limit} of the analogies that involve a sentence, after the first {@code offset}. */
    public Found find(String sentence, long offset, int limit) {
        Page.check(offset, limit);
        String mask = statistics().settings().mask();
        return lookups.with(lookup -> {
            int id = lookup.idOf(Lookup.tokensOf(tokenizer(), sentence, "the sentence"));
            if (id < 0) {
                return new UnseenFind(lookup, lookups::signatures, UnseenFind.STEPS).page(sentence, offset, limit);
            }
            String text = Attested.textLike(lookup, id, sentence);
            List<Found.Group> groups = IndexedFind.page(lookup, id, text, offset, limit);
            return new Found(text, true, lookup.ratios().analogiesOf(id), true, offset, groups, List.of(), mask);
        });
    }

    /** Every analogy once, lazily, with A:B as a short side and the largest ratio class first. */
    public Stream<Analogy> analogies() {
        AnalogyWalk walk = new AnalogyWalk(store);
        return Streams.until(() -> walk.next() ? walk.analogy() : null);
    }

    /** The clusters that a query asks for, lazily, the largest class first. Close the stream. */
    public Stream<Cluster> clusters(ClusterQuery query, Progress progress) {
        return new ClusterWalk(store, query, progress).stream();
    }

    /** At most {@code limit} clusters, after the first {@code offset}. The work grows with their sum. */
    public Page<Cluster> clusters(ClusterQuery query, long offset, int limit) {
        return Page.of(
                () -> clusters(query, Progress.NONE),
                offset,
                limit,
                statistics().settings().mask());
    }

    /** The grids that a query asks for, lazily. */
    public Stream<Grid> grids(GridQuery query) {
        return GridWalk.stream(new Lookup(store), lookups.signatures(), query);
    }

    /** At most {@code limit} grids, after the first {@code offset}. The work grows with their sum. */
    public Page<Grid> grids(GridQuery query, long offset, int limit) {
        return Page.of(
                () -> grids(query), offset, limit, statistics().settings().mask());
    }

    /** Whether the corpus has a sentence with the tokens of this one. */
    public boolean contains(String sentence) {
        return lookups.with(lookup -> lookup.idOf(Lookup.tokensOf(tokenizer(), sentence, "the sentence")) >= 0);
    }

    /** At most {@code limit} indexed sentences that hold the words typed so far, of which the last may be unfinished. */
    public List<String> complete(String typed, int limit) {
        return lookups.with(lookup -> Completion.of(lookup, typed, limit));
    }

    /** Every sentence, lazily, in the order of their ids. */
    public Stream<Sentence> sentences() {
        return IntStream.range(0, store.size()).mapToObj(this::sentence);
    }

    /** The sentence with that id. */
    public Sentence sentence(int id) {
        Objects.checkIndex(id, store.size());
        return lookups.with(lookup -> new Sentence(
                id,
                lookup.texts().of(id),
                lookup.ratios().analogiesOf(id),
                lookup.texts().originals(id).stream().map(Original::source).toList()));
    }

    /** The stored sentence vectors: their lookups and their evaluation. */
    public Embeddings embeddings() {
        return embeddings;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(embeddings, store);
    }
}
