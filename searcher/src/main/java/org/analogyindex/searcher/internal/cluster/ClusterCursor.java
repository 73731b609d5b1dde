package org.analogyindex.searcher.internal.cluster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.cluster.ClusterWalk;
import org.analogyindex.searcher.internal.query.AttestedAnswers;
import org.analogyindex.searcher.internal.query.ClassParts;
import org.analogyindex.searcher.internal.query.LazyStreams;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.RatioClass;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.jspecify.annotations.Nullable;

/** Lists clusters class by class: it builds the graph of a class, and covers its edges with cliques. Not thread-safe. */
public final class ClusterCursor implements ClusterWalk {
    private final QueryContext context;
    private final ClusterQuery query;
    private final Progress progress;
    private final int focus;
    private final RatioClassSource classes;
    private final HeapReservation memory = new HeapReservation();

    private RatioClass pairs = new RatioClass(0, false);
    /** The pairs of the class as text, each made when it is first shown. */
    private Cluster.@Nullable Pair[] shownPairs = {};

    private boolean firstOnly;
    private boolean flipped;
    private @Nullable Cover cover;
    private int listedInClass;
    private long classNumber;
    private long number;
    private int[] members = {};

    private record Cover(PairGraph graph, CliqueCover cliques) {}

    /**
     * Starts a listing. Only one of all ratios, with no edit or focus, has much to do first: it reads every analogy.
     *
     * @throws BadInputException if the edit cannot be read, or the focus is blank
     */
    public ClusterCursor(IndexStore store, ClusterQuery query, Progress progress) {
        this(store, query, progress, AllClasses.MEMORY_INTS);
    }

    /** Lists the clusters of some stored classes, as a part of a listing that has no edit or focus. */
    public ClusterCursor(QueryContext context, ClusterQuery query, Iterable<RatioKey> keys) {
        this.context = context;
        this.query = query;
        classes = StoredClasses.read(context, keys);
        progress = Progress.NONE;
        focus = -1;
    }

    ClusterCursor(IndexStore store, ClusterQuery query, Progress progress, int memoryInts) {
        store.verifyChecksums();
        context = new QueryContext(store);
        this.query = query;
        this.progress = progress;
        focus = query.focus() == null
                ? -1
                : context.idOf(QueryContext.tokensOf(context.tokenizer(), query.focus(), "focus"));
        long total = -1;
        if (query.edit() != null) {
            classes = RatioClassSource.of(WholeClasses.ofEdit(context, query.edit()));
        } else if (query.focus() == null && query.allRatios()) {
            AllClasses all = new AllClasses(context, query.minSize(), memoryInts, progress);
            classes = all;
            total = all.pairs();
        } else if (query.focus() == null) {
            classes = StoredClasses.read(context, new ClassParts(store, query.minSize()).rest());
            total = store.manifest().statistics().analogies().shortSides();
        } else if (focus < 0) {
            classes = RatioClassSource.of(List.of());
        } else {
            classes = query.allRatios()
                    ? RatioClassSource.of(WholeClasses.around(context, focus, progress))
                    : StoredClasses.of(context, focus);
        }
        progress.stage("Listing clusters", total);
    }

    /**
     * The first cluster of each class, if its size is one that the query asks for. A query for one cluster a class would
     * go on to a later one of that size, and so list some classes under several sizes.
     */
    public static Stream<Cluster> firstOfEachClass(IndexStore store, ClusterQuery query) {
        ClusterCursor walk = new ClusterCursor(store, query.withPerClass(1), Progress.NONE);
        walk.firstOnly = true;
        return walk.stream();
    }

    @Override
    public boolean next() {
        do {
            while (cover != null && listedInClass < query.perClass()) {
                Deadline.check();
                int[] clique = cover.cliques().next(query.perClass() == 1);
                if (clique == null) {
                    break;
                }
                if (clique.length >= query.minSize() && clique.length <= query.maxSize()) {
                    members = inListedOrder(cover.graph(), clique);
                    listedInClass++;
                    number++;
                    return true;
                }
                if (firstOnly) {
                    break;
                }
            }
        } while (nextClass());
        return false;
    }

    @Override
    public int size() {
        return members.length;
    }

    @Override
    public int first(int pair) {
        return sentence(slot(members[pair], 0));
    }

    @Override
    public int second(int pair) {
        return sentence(slot(members[pair], 1));
    }

    @Override
    public long classNumber() {
        return classNumber;
    }

    @Override
    public Cluster cluster() {
        int count = Math.min(size(), query.pairsShown());
        List<Cluster.Pair> shown = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            shown.add(shownPair(members[i]));
        }
        return new Cluster(
                number,
                new Differences(context.tokenizer())
                        .edit(shown.get(0).a(), shown.get(0).b()),
                size(),
                PairGraph.unorderedSize(pairs),
                Collections.unmodifiableList(shown));
    }

    /** The id of the query's focus, or -1 if it has none that is indexed. */
    public int focus() {
        return focus;
    }

    /** The clusters that are left, as text. Closing the stream closes this walk. */
    public Stream<Cluster> stream() {
        return LazyStreams.until(() -> next() ? cluster() : null).onClose(this::close);
    }

    /** The same, but only the size of each. */
    Stream<Integer> sizes() {
        return LazyStreams.until(() -> next() ? size() : null).onClose(this::close);
    }

    @Override
    public void close() {
        cover = null;
        memory.release();
        classes.close();
    }

    private boolean nextClass() {
        cover = null;
        memory.release();
        RatioClass next = classes.next();
        if (next == null) {
            return false;
        }
        progress.advance(PairGraph.unorderedSize(pairs));
        pairs = next;
        classNumber++;
        listedInClass = 0;
        if (PairGraph.unorderedSize(pairs) >= query.minSize()) {
            shownPairs = new Cluster.Pair[pairs.size()];
            flipped = query.edit() == null && !pairs.isSymmetric() && readsBetterMirrored();
            PairGraph graph = new PairGraph(pairs, context);
            // An analogy whose other ratio is shorter is that ratio's to hold, unless whole classes are listed.
            int across = query.allRatios() || query.edit() != null ? 0 : pairs.distance();
            cover = new Cover(
                    graph,
                    new CliqueCover(graph, v -> query.focus() == null || holdsFocus(graph.pair(v)), across, memory));
        }
        return true;
    }

    /** An edit reads best from the shorter sentence, or else from the earliest. */
    private boolean readsBetterMirrored() {
        int longer = pairs.firstTokens(0).length - pairs.secondTokens(0).length;
        int earliest = 0;
        for (int slot = 1; longer == 0 && slot < 2 * pairs.size(); slot++) {
            earliest = sentence(slot) < sentence(earliest) ? slot : earliest;
        }
        return longer > 0 || earliest % 2 == 1;
    }

    private boolean holdsFocus(int pair) {
        return pairs.first(pair) == focus || pairs.second(pair) == focus;
    }

    /** The pairs of a clique: those of the focus first, and then in the order of the corpus. */
    private int[] inListedOrder(PairGraph graph, int[] clique) {
        long[] keys = new long[clique.length];
        for (int i = 0; i < clique.length; i++) {
            int pair = graph.pair(clique[i]);
            keys[i] = (holdsFocus(pair) ? Long.MIN_VALUE : 0) | (long) sentence(slot(pair, 0)) << 32 | pair;
        }
        Arrays.sort(keys);
        Arrays.setAll(clique, i -> (int) keys[i]);
        return clique;
    }

    private int slot(int pair, int side) {
        return 2 * pair + (flipped ? 1 - side : side);
    }

    private int sentence(int slot) {
        return slot % 2 == 0 ? pairs.first(slot / 2) : pairs.second(slot / 2);
    }

    private Cluster.Pair shownPair(int pair) {
        Cluster.Pair shown = shownPairs[pair];
        if (shown == null) {
            shown = new Cluster.Pair(text(sentence(slot(pair, 0))), text(sentence(slot(pair, 1))));
            shownPairs[pair] = shown;
        }
        return shown;
    }

    private String text(int sentence) {
        return query.focus() != null && sentence == focus
                ? AttestedAnswers.textLike(context, focus, query.focus())
                : context.text(sentence);
    }
}
