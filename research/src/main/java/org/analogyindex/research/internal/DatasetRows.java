package org.analogyindex.research.internal;

import org.analogyindex.research.dataset.Split;

/** What the writer and the reader of a dataset share: the files of questions, and the kinds of choices. */
public final class DatasetRows {
    public static final String ANSWER = "answer";
    public static final String NEIGHBOUR = "neighbour";
    public static final String REORDERING = "reordering";

    private DatasetRows() {}

    public static String questionsFile(Split split) {
        return "questions/" + split + ".jsonl";
    }

    public static String choicesFile(Split split) {
        return "choices/" + split + ".jsonl";
    }

    public static String reorderingsFile(Split split) {
        return "reorderings/" + split + ".jsonl";
    }
}
