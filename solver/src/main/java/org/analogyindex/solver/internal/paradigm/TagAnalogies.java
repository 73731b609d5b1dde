package org.analogyindex.solver.internal.paradigm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the columns from which a missing one follows, as {@code N;SG : N;PL :: N;SG;LOC} gives {@code N;PL;LOC}. */
final class TagAnalogies {
    private static final int NEAREST_COLUMNS = 24;
    private static final int MOST = 12;

    private TagAnalogies() {}

    /** A, B and C of the few analogies in which the tags change least. */
    static List<List<TagColumn>> endingIn(TagSet tags, FormTable table) {
        List<TagColumn> near = table.columns().stream()
                .filter(column -> column.partOfSpeech().equals(tags.partOfSpeech()))
                .sorted(Comparator.comparingInt(column -> column.tags().distance(tags)))
                .limit(NEAREST_COLUMNS)
                .toList();
        List<List<TagColumn>> found = new ArrayList<>();
        for (int i = 0; i < near.size(); i++) {
            for (int j = 0; j < i; j++) {
                TagSet first = near.get(i).tags().changedLike(tags, near.get(j).tags());
                TagColumn a = first == null ? null : table.column(first);
                if (a != null) {
                    found.add(List.of(a, near.get(i), near.get(j)));
                }
            }
        }
        found.sort(Comparator.comparingInt(columns -> columns.get(0).tags().distance(tags)));
        return found.subList(0, Math.min(MOST, found.size()));
    }
}
