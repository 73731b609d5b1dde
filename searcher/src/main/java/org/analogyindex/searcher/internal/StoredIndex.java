package org.analogyindex.searcher.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.cluster.ClusterWalk;
import org.analogyindex.searcher.generate.GenerateQuery;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.cluster.ClusterCursor;
import org.analogyindex.searcher.internal.cluster.ClusterStream;
import org.analogyindex.searcher.internal.embedding.StoredEmbeddings;
import org.analogyindex.searcher.internal.find.Completion;
import org.analogyindex.searcher.internal.find.FindPage;
import org.analogyindex.searcher.internal.find.IndexedFind;
import org.analogyindex.searcher.internal.find.UnseenFind;
import org.analogyindex.searcher.internal.generate.NewSentences;
import org.analogyindex.searcher.internal.grid.GridListing;
import org.analogyindex.searcher.internal.grid.Paradigms;
import org.analogyindex.searcher.internal.ids.AnalogyWalk;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.pairs.PairList;
import org.analogyindex.searcher.internal.pairs.PairSearch;
import org.analogyindex.searcher.internal.solve.Checker;
import org.analogyindex.searcher.internal.solve.Solving;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.InflectedForm;
import org.analogyindex.searcher.result.NewSentence;
import org.analogyindex.searcher.result.Page;
import org.analogyindex.searcher.result.Sentence;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.result.Translations;
import org.analogyindex.searcher.solve.SolveOptions;
import org.analogyindex.solver.internal.forms.WordCache;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOUtils;

/** The one implementation of {@link AnalogyIndex}. It also gives our own modules the ids behind it. */
public final class StoredIndex implements AnalogyIndex {
    private final IndexStore store;
    private final IdIndex ids;
    private final StoredEmbeddings embeddings;
    private final WordCache words = new WordCache();
    private final PairSearch pairs;
    private final NewSentences newSentences;
    private final Paradigms paradigms;

    /** Asks questions of a store that is already open. */
    public StoredIndex(IndexStore store) {
        this.store = store;
        ids = new IdIndex(store);
        pairs = new PairSearch(ids);
        newSentences = new NewSentences(ids, pairs);
        paradigms = new Paradigms(ids);
        embeddings = new StoredEmbeddings(ids);
    }

    public static StoredIndex open(Path folder) {
        try {
            return new StoredIndex(IndexStore.open(folder));
        } catch (IOException e) {
            throw IoErrors.cannot("open the index " + folder, e);
        }
    }

    /** Opens the index in a Lucene directory, which {@link #close} then closes too. The name is for error messages. */
    public static StoredIndex open(Directory directory, String name) throws IOException {
        return new StoredIndex(IndexStore.open(directory, name));
    }

    @Override
    public Statistics statistics() {
        return ids.statistics();
    }

    /** This index in terms of ids. */
    public IdIndex ids() {
        return ids;
    }

    /** The implementation behind an index that {@link AnalogyIndex#open} gave. */
    public static StoredIndex of(AnalogyIndex index) {
        return (StoredIndex) index;
    }

    /** How this index turns text into tokens. */
    public Tokenizer tokenizer() {
        return ids.tokenizer();
    }

    /** What is stored, for tests of the format. Features read {@link #ids}. */
    public IndexStore store() {
        return store;
    }

    @Override
    public Solution solve(String a, String b, String c, SolveOptions options) {
        return ids.with(context -> Solving.withIndex(context, words, a, b, c, options));
    }

    @Override
    public Check check(String a, String b, String c, String d) {
        return checker().check(a, b, c, d);
    }

    /** The checker that accepts whatever this index solves. */
    public Checker checker() {
        return new Checker(tokenizer(), ids.language(), ids.size());
    }

    @Override
    public Found find(String sentence, long offset, int limit, int perEdit, Translations translations) {
        FindPage page = new FindPage(offset, limit, perEdit, translations);
        return ids.with(context -> {
            tokenizer().tokensOfGiven(sentence, "sentence");
            int[] meant = context.sentencesTypedAs(sentence);
            if (meant.length == 0) {
                return new UnseenFind(context, UnseenFind.STEPS).page(sentence, page);
            }
            return IndexedFind.page(context, meant[0], context.textLike(meant[0], sentence), page);
        });
    }

    @Override
    public Stream<Analogy> analogies(Translations translations) {
        return AnalogyWalk.stream(ids, translations);
    }

    @Override
    public PairList pairs(EditQuery query) {
        return pairs.pairs(query);
    }

    @Override
    public Stream<EditCount> edits(EditQuery query) {
        return pairs.edits(query);
    }

    @Override
    public Optional<EditQuery> suggest(EditQuery query) {
        return pairs.suggest(query);
    }

    @Override
    public Stream<Cluster> clusters(ClusterQuery query, Progress progress) {
        return ClusterStream.of(ids, query, progress);
    }

    @Override
    public Page<Cluster> clusters(ClusterQuery query, long offset, int limit) {
        return Page.of(
                () -> clusters(query, Progress.NONE),
                offset,
                limit,
                statistics().settings().mask());
    }

    @Override
    public ClusterWalk clusterWalk(ClusterQuery query, Progress progress) {
        return new ClusterCursor(ids, query, progress);
    }

    @Override
    public Stream<Grid> grids(GridQuery query) {
        return paradigms.grids(query, Long.MAX_VALUE).stream();
    }

    @Override
    public Page<Grid> grids(GridQuery query, long offset, int limit) {
        Page.check(offset, limit);
        try (GridListing walk = paradigms.grids(query, offset + limit)) {
            List<Grid> grids = walk.stream().skip(offset).limit(limit).toList();
            return new Page<>(
                    offset, grids, walk.hasNext(), statistics().settings().mask());
        }
    }

    @Override
    public Stream<NewSentence> generate(GenerateQuery query) {
        return newSentences.stream(query);
    }

    @Override
    public InflectedForm inflect(String lemma, String tags) {
        return paradigms.inflect(lemma, tags);
    }

    /** The grids and inflections of this index. */
    public Paradigms paradigms() {
        return paradigms;
    }

    @Override
    public boolean contains(String sentence) {
        return ids.with(context -> context.idOf(tokenizer().tokensOfGiven(sentence, "sentence")) >= 0);
    }

    @Override
    public List<String> complete(String typed, int limit) {
        return ids.with(context -> Completion.of(context, typed, limit));
    }

    @Override
    public Stream<Sentence> sentences() {
        return IntStream.range(0, store.size()).mapToObj(this::sentence);
    }

    @Override
    public Sentence sentence(int id) {
        Objects.checkIndex(id, store.size());
        return ids.with(context -> new Sentence(
                id,
                context.text(id),
                context.analogiesOf(id),
                context.originals(id).stream().map(DistinctText::source).toList(),
                context.translations(id)));
    }

    @Override
    public void verifyChecksums() {
        store.verifyChecksums();
    }

    @Override
    public StoredEmbeddings embeddings() {
        return embeddings;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(embeddings, store);
    }
}
