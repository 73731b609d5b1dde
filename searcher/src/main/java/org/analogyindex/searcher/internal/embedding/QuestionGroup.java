package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntList;

/** A cluster's pairs, all in one direction. Two groups are equal only if they are the same object. */
public final class QuestionGroup {
    /** The unit of macro averages and of the bootstrap, which both directions share. */
    public final int cluster;

    /** The edit under which the cluster's questions are counted, whichever way they run. */
    public final String edit;

    /** Text numbers: first, second, first, second and so on. */
    public final IntList pairs;

    public QuestionGroup(int cluster, String edit, IntList pairs) {
        this.cluster = cluster;
        this.edit = edit;
        this.pairs = pairs;
    }
}
