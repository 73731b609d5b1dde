package org.analogyindex.searcher.internal.cluster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.LazyStreams;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.cluster.ClusterWalk;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioClass;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Cluster;
import org.jspecify.annotations.Nullable;

/** Lists clusters class by class: it builds the graph of a class, and covers its edges with cliques. Not thread-safe. */
public final class ClusterCursor implements ClusterWalk {
    private final IdReader context;
    private final ClusterQuery query;
    private final Progress progress;
    private final int focus;
    private final Supplier<@Nullable RatioClass> classes;
    private final Heap.Reservation memory = new Heap.Reservation();

    private @Nullable AllRatioClasses gathered;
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
    public ClusterCursor(IdIndex index, ClusterQuery query, Progress progress) {
        this(index, query, progress, AllRatioClasses.MEMORY_INTS);
    }

    /** Lists the clusters of some stored ratio classes, as a part of a listing that has no edit or focus. */
    public ClusterCursor(IdReader context, ClusterQuery query, RatioCursor stored) {
        this.context = context;
        this.query = query;
        classes = stored::next;
        progress = Progress.NONE;
        focus = -1;
    }

    ClusterCursor(IdIndex index, ClusterQuery query, Progress progress, int memoryInts) {
        context = index.newReader();
        this.query = query;
        this.progress = progress;
        focus = query.focus() == null ? -1 : idOfFocus(query.focus(), context);
        long total = -1;
        if (query.edit() != null) {
            classes = WholeRatioClasses.ofEdit(context, query.edit())::poll;
        } else if (query.focus() == null && query.allRatios()) {
            gathered = new AllRatioClasses(context, query.minSize(), memoryInts, progress);
            classes = gathered::next;
            total = gathered.pairs();
        } else if (query.focus() == null) {
            classes = RatioCursor.all(context, query.minSize())::next;
            total = index.statistics().analogies().shortSides();
        } else if (focus < 0) {
            classes = () -> null;
        } else if (query.allRatios()) {
            classes = WholeRatioClasses.around(context, focus, progress)::poll;
        } else {
            classes = RatioCursor.around(context, focus)::next;
        }
        progress.stage("Listing clusters", total);
    }

    /**
     * The first cluster of each class, if its size is one that the query asks for. A query for one cluster a class would
     * go on to a later one of that size, and so list some classes under several sizes.
     */
    public static Stream<Cluster> firstOfEachClass(IdIndex index, ClusterQuery query) {
        ClusterCursor walk = new ClusterCursor(index, query.withPerClass(1), Progress.NONE);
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
                        .edit(context.unambiguousText(first(0)), context.unambiguousText(second(0))),
                size(),
                pairs.unorderedSize(),
                Collections.unmodifiableList(shown));
    }

    private static int idOfFocus(String typed, IdReader context) {
        context.tokenizer().tokensOfGiven(typed, "focus");
        int[] meant = context.sentencesTypedAs(typed);
        return meant.length == 0 ? -1 : meant[0];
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
        memory.close();
        if (gathered != null) {
            gathered.close();
        }
    }

    private boolean nextClass() {
        cover = null;
        memory.close();
        RatioClass next = classes.get();
        if (next == null) {
            return false;
        }
        progress.advance(pairs.unorderedSize());
        pairs = next;
        classNumber++;
        listedInClass = 0;
        if (pairs.unorderedSize() >= query.minSize()) {
            shownPairs = new Cluster.Pair[pairs.size()];
            flipped = query.edit() == null && !pairs.isSymmetric() && !pairs.readsForward();
            PairGraph graph = new PairGraph(pairs, context);
            // An analogy whose other ratio is shorter is that ratio's to hold, unless whole classes are listed.
            int across = query.allRatios() || query.edit() != null ? 0 : pairs.distance();
            cover = new Cover(
                    graph,
                    new CliqueCover(graph, v -> query.focus() == null || holdsFocus(graph.pair(v)), across, memory));
        }
        return true;
    }

    private boolean holdsFocus(int pair) {
        return pairs.first(pair) == focus || pairs.second(pair) == focus;
    }

    /** The pairs of a clique: those of the focus first, and then in the order of the corpus. */
    private int[] inListedOrder(PairGraph graph, int[] clique) {
        long[] keys = new long[clique.length];
        for (int i = 0; i < clique.length; i++) {
            int pair = graph.pair(clique[i]);
            keys[i] = (holdsFocus(pair) ? Long.MIN_VALUE : 0) | IntPair.of(sentence(slot(pair, 0)), pair);
        }
        Arrays.sort(keys);
        Arrays.setAll(clique, i -> IntPair.second(keys[i]));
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
            int a = sentence(slot(pair, 0));
            int b = sentence(slot(pair, 1));
            shown = query.translations()
                    ? new Cluster.Pair(text(a), text(b), context.translations(a), context.translations(b))
                    : new Cluster.Pair(text(a), text(b));
            shownPairs[pair] = shown;
        }
        return shown;
    }

    private String text(int sentence) {
        return query.focus() != null && sentence == focus
                ? context.textLike(focus, query.focus())
                : context.text(sentence);
    }
}
