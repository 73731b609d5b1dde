package org.analogyindex.research.internal.report;

import java.util.List;
import java.util.Locale;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.research.evaluation.Evaluation.PartScore;

/** A way to part the questions of an evaluation. */
public enum Breakdown {
    GROUP,
    CONTRAST,
    PHENOMENON,
    EDIT;

    List<PartScore> of(Evaluation result) {
        return switch (this) {
            case GROUP -> result.groups();
            case PHENOMENON -> result.phenomena();
            case CONTRAST -> result.contrasts();
            case EDIT -> result.edits();
        };
    }

    /** The name as a column's heading. */
    String heading() {
        return name().charAt(0) + toString().substring(1);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
