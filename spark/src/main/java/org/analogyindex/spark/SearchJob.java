package org.analogyindex.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.search.BagOrder;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.SearchResults;
import org.analogyindex.core.internal.search.TokenBags;
import org.analogyindex.indexer.internal.build.ShortSideTable;
import org.jspecify.annotations.Nullable;

/** All that an executor is told, in one broadcast. Its tasks share the unpacked corpus and the search. Thread-safe. */
final class SearchJob implements Serializable {
    private static final long serialVersionUID = 1;

    private final PackedCorpus table;
    private final TaskPlan plan;
    private final Checkpoint.@Nullable Tasks saved;

    private transient @Nullable BagOrder order;
    private transient @Nullable Search search;
    private transient @Nullable ShortSideTable sorter;
    private transient @Nullable Deque<Searcher> idle;

    /** One core's memory for a search. The next task uses it again, since growing it anew would be slow. */
    private record Searcher(SearchResults findings, IntConsumer worker) {}

    SearchJob(PackedCorpus table, TaskPlan plan, Checkpoint.@Nullable Tasks saved) {
        this.table = table;
        this.plan = plan;
        this.saved = saved;
    }

    /** The result of a task: from the checkpoint if it is there and whole, or else from the search. */
    TaskResult run(int task) throws IOException {
        TaskResult found = saved == null ? null : saved.load(task);
        if (found == null) {
            Searcher searcher = idleSearcher();
            plan.partsOf(task).forEach(searcher.worker());
            found = TaskResult.takeFrom(searcher.findings());
            giveBack(searcher); // Not after a failure, when it may hold part of a result.
            if (saved != null) {
                saved.save(task, found);
            }
        }
        return found;
    }

    /** The sentence at each position. */
    int[] ids() {
        return order().ids();
    }

    synchronized ShortSideTable sorter() {
        if (sorter == null) {
            int[][] byId = new int[table.size()][];
            BagOrder sorted = order();
            for (int at = 0; at < byId.length; at++) {
                byId[sorted.ids()[at]] = sorted.sentences()[at];
            }
            sorter = new ShortSideTable(byId, table.weights(), 1);
        }
        return sorter;
    }

    private synchronized Searcher idleSearcher() {
        if (idle != null && !idle.isEmpty()) {
            return idle.pop();
        }
        SearchResults findings = search().noResults();
        return new Searcher(findings, search().worker(findings));
    }

    private synchronized void giveBack(Searcher searcher) {
        if (idle == null) {
            idle = new ArrayDeque<>();
        }
        idle.push(searcher);
    }

    private synchronized BagOrder order() {
        if (order == null) {
            order = table.unpack(Parallel.allCores());
        }
        return order;
    }

    private synchronized Search search() {
        if (search == null) {
            search = plan.search(new TokenBags(order(), table.weights()));
        }
        return search;
    }
}
