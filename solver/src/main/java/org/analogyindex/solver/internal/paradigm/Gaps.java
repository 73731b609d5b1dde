package org.analogyindex.solver.internal.paradigm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells a form that a table has left out from one that does not exist, such as the present tense of a Russian
 * perfective verb. A lemma lacks a form by nature if it has another that hardly ever goes with it, or if it lacks all forms with one of its tags, as a mass noun lacks the plurals. Thread-safe.
 */
public final class Gaps {
    /** Two columns exclude each other if chance would give them so many times the shared lemmas, counting one more. */
    private static final int RARER_THAN_CHANCE = 8;

    /** Lacking every form with a tag counts if there are so many, and if chance would seldom leave them all out. */
    private static final int FEWEST_FORMS_OF_A_TAG = 3;

    private static final double SELDOM = 0.08;

    private final int lemmas;
    private final int columns;
    private final Map<String, Integer> columnsWithTag = new HashMap<>();
    private final Map<List<TagColumn>, Integer> shared = new ConcurrentHashMap<>();

    /** For the columns of one part of speech, which has so many lemmas. */
    public Gaps(List<TagColumn> columns, int lemmas) {
        this.lemmas = lemmas;
        this.columns = columns.size();
        columns.forEach(column -> column.tags().tags().forEach(tag -> columnsWithTag.merge(tag, 1, Integer::sum)));
    }

    /** Whether a lemma with forms in some columns should have one in another. */
    public boolean isMissing(List<TagColumn> filled, TagColumn empty) {
        if (empty.tags().tags().stream().anyMatch(tag -> neverHas(filled, tag))) {
            return false;
        }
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

    private boolean neverHas(List<TagColumn> filled, String tag) {
        int withTag = columnsWithTag.getOrDefault(tag, 0);
        double byChance = 1;
        for (int i = 0; i < filled.size(); i++) {
            if (filled.get(i).tags().tags().contains(tag)) {
                return false;
            }
            byChance *= (columns - withTag - i) / (double) (columns - i);
        }
        return withTag >= FEWEST_FORMS_OF_A_TAG && byChance < SELDOM;
    }
}
