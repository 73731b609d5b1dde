package org.analogyindex.spark;

import java.io.IOException;
import java.io.Serializable;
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
    /** For how many short sides a task makes room at its start. */
    private final int room;

    private transient @Nullable BagOrder order;
    private transient @Nullable Search search;
    private transient @Nullable ShortSideTable sorter;

    SearchJob(PackedCorpus table, TaskPlan plan, Checkpoint.@Nullable Tasks saved, int room) {
        this.table = table;
        this.plan = plan;
        this.saved = saved;
        this.room = room;
    }

    /** The result of a task: from the checkpoint if it is there and whole, or else from the search. */
    TaskResult run(int task) throws IOException {
        TaskResult found = saved == null ? null : saved.load(task);
        if (found == null) {
            SearchResults findings = search().noResults(room);
            plan.partsOf(task).forEach(search().worker(findings));
            found = TaskResult.of(findings);
            if (saved != null) {
                saved.save(task, found);
            }
        }
        return found;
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
