package org.analogyindex.searcher.internal.embedding;

/** The candidates that the right answer has to beat. */
public enum CandidateSet {
    ALLOWED("allowed", "corpus"),
    EXCLUDED("excluded", "corpus"),
    CHOICES("excluded", "choices"),
    NEIGHBOURS("excluded", "neighbours"),
    REORDERINGS("excluded", "reorderings");

    /** Whether A, B and C compete, as results name it. */
    public final String inputs;

    public final String among;

    CandidateSet(String inputs, String among) {
        this.inputs = inputs;
        this.among = among;
    }

    /** The number of wrong candidates in a multiple-choice question. With none, the question is not asked. */
    public int distractors(NumberedQuestion question) {
        return (this == REORDERINGS ? 0 : question.neighbours().size())
                + (this == NEIGHBOURS ? 0 : question.reorderings().size());
    }
}
