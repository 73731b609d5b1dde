package org.analogyindex.searcher.embedding;

/** The candidates that the right answer has to beat. */
enum CandidateSet {
    ALLOWED("allowed", "corpus"),
    EXCLUDED("excluded", "corpus"),
    CHOICES("excluded", "choices"),
    NEIGHBOURS("excluded", "neighbours"),
    REORDERINGS("excluded", "reorderings");

    /** Whether A, B and C compete. */
    final String inputs;

    final String among;

    CandidateSet(String inputs, String among) {
        this.inputs = inputs;
        this.among = among;
    }

    /** The number of wrong candidates in a multiple-choice contest. With none, the question is not asked in it. */
    int distractors(NumberedQuestion question) {
        return (this == REORDERINGS ? 0 : question.neighbours().size())
                + (this == NEIGHBOURS ? 0 : question.reorderings().size());
    }
}
