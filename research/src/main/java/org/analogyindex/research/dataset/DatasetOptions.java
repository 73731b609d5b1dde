package org.analogyindex.research.dataset;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;

/**
 * How to build a dataset. Start from {@link #DEFAULT}, {@link #MEANING} or {@link #GRAMMAR}.
 *
 * @param meaning whether to ask about the translations of the indexed sentences
 * @param grammar whether to ask about changes of grammar, which the index's lexicon finds
 * @param perEdit the most analogies of one edit, in either direction, in each split
 * @param heldOut the share of the texts that dev and test may each take
 * @param maxSentences the most texts to encode, over all splits
 * @param punctuation whether a dataset of form keeps edits that change only punctuation
 * @param force whether to replace files that are not an unedited dataset; an input is never replaced
 */
@RecordBuilder
public record DatasetOptions(
        boolean meaning,
        boolean grammar,
        int perEdit,
        double heldOut,
        int maxSentences,
        boolean punctuation,
        long seed,
        boolean force)
        implements DatasetOptionsBuilder.With {
    /** A dataset of form. */
    public static final DatasetOptions DEFAULT = new DatasetOptions(false, false, 10, 0.1, 50_000, false, 0, false);

    /** A dataset of meaning. Sound questions are scarce, so most go to the test split. */
    public static final DatasetOptions MEANING = new DatasetOptions(true, false, 10, 0.3, 50_000, false, 0, false);

    /** A dataset of grammar. */
    public static final DatasetOptions GRAMMAR = new DatasetOptions(false, true, 40, 0.2, 50_000, false, 0, false);

    public DatasetOptions {
        Limits.requireRange("per_edit", perEdit, 1, Integer.MAX_VALUE);
        Limits.requireRange("max_sentences", maxSentences, 1, Integer.MAX_VALUE);
        if (!(heldOut >= 0 && heldOut <= 0.4)) {
            throw new BadInputException(
                    "held_out", "dev and test can each have a share from 0 to 0.4, not " + heldOut, null);
        }
        if (meaning && grammar) {
            throw new BadInputException("grammar", "a dataset is of meaning or of grammar, and not of both", null);
        }
        if (punctuation && (meaning || grammar)) {
            String kind = meaning ? "meaning" : "grammar";
            throw new BadInputException("punctuation", "a dataset of " + kind + " has no edits of punctuation", null);
        }
    }
}
