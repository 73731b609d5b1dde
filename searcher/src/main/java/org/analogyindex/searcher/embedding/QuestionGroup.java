package org.analogyindex.searcher.embedding;

import it.unimi.dsi.fastutil.ints.IntList;

/** A cluster's pairs, all in one direction. Two groups are equal only if they are the same object. */
final class QuestionGroup {
    /** The unit of macro averages and of the bootstrap, which both directions share. */
    final int cluster;

    /** The edit under which the cluster's questions are counted, whichever way they run. */
    final String edit;

    /** Terms: first, second, first, second and so on. */
    final IntList pairs;

    QuestionGroup(int cluster, String edit, IntList pairs) {
        this.cluster = cluster;
        this.edit = edit;
        this.pairs = pairs;
    }
}
