package org.analogyindex.research.internal;

import org.analogyindex.research.dataset.Split;

/** The files that each split of a dataset may have. */
public enum SplitFile {
    TEXTS("sentences/%s.txt"),
    QUESTIONS("questions/%s.jsonl"),
    CHOICES("choices/%s.jsonl"),
    REORDERINGS("reorderings/%s.jsonl"),
    TRIPLETS("triplets/%s.jsonl"),
    BARE_TRIPLETS("sentence-transformers/%s.jsonl"),
    GENSIM("gensim/%s.txt"),
    QRELS_TABLE("beir/qrels/%s.tsv"),
    QRELS("beir/qrels/%s.jsonl"),
    SHORTLISTS("beir/top_ranked/%s.jsonl");

    /** What the record of a dataset's files calls this kind of output. */
    public static final String KIND = "dataset";

    private final String pattern;

    SplitFile(String pattern) {
        this.pattern = pattern;
    }

    /** Its path within the dataset's folder. */
    public String of(Split split) {
        return pattern.formatted(split);
    }
}
