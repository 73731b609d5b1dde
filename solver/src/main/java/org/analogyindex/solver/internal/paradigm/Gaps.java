package org.analogyindex.solver.internal.paradigm;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells a form that a table has left out from one that does not exist, such as the present tense of a Russian
 * perfective verb. A lemma lacks a form by nature if it has another that hardly ever goes with it. Thread-safe.
 */
public final class Gaps {
    /** Two columns exclude each other if chance would give them so many times the shared lemmas, counting one more. */
    private static final int RARER_THAN_CHANCE = 8;

    private final int lemmas;
    private final Map<List<TagColumn>, Integer> shared = new ConcurrentHashMap<>();

    /** For the columns of one part of speech, which has so many lemmas. */
    public Gaps(int lemmas) {
        this.lemmas = lemmas;
    }

    /** Whether a lemma with forms in some columns should have one in another. */
    public boolean isMissing(List<TagColumn> filled, TagColumn empty) {
        // Where no tag names a part of speech, only a shared lemma shows that two columns are of one paradigm.
        boolean related = !empty.partOfSpeech().isEmpty();
        for (TagColumn column : filled) {
            long byChance = (long) column.lemmas().size() * empty.lemmas().size() / lemmas;
            int enough = (int) (byChance / RARER_THAN_CHANCE);
            int both = shared.computeIfAbsent(
                    List.of(column, empty),
                    unused -> column.sharedWith(empty, enough + 1).size());
            if (both < enough) {
                return false;
            }
            related |= both > 0;
        }
        return related;
    }
}
