package org.analogyindex.spark;

import java.util.BitSet;
import org.analogyindex.core.Progress;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** Turns Spark's events into the progress of the search. Events come late, so it falls silent once it is closed. */
final class SearchListener extends SparkListener implements AutoCloseable {
    private final int tasks;
    private final Progress progress;
    private final BitSet finished = new BitSet();
    private int searchStage = -1;
    private boolean closed;

    SearchListener(int tasks, Progress progress) {
        this.tasks = tasks;
        this.progress = progress;
        progress.stage("Searching", tasks);
    }

    @Override
    public synchronized void onStageSubmitted(SparkListenerStageSubmitted event) {
        if (searchStage < 0) {
            searchStage = event.stageInfo().stageId();
        }
    }

    @Override
    public synchronized void onTaskEnd(SparkListenerTaskEnd event) {
        int task = event.taskInfo().partitionId();
        if (closed || event.stageId() != searchStage || !event.taskInfo().successful() || finished.get(task)) {
            return;
        }
        finished.set(task);
        progress.advance(1);
        if (finished.cardinality() == tasks) {
            progress.stage("Grouping", -1);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
    }
}
