package org.analogyindex.solver.internal.paradigm;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An inflection table: a row for each lemma, and a column for each set of tags. Thread-safe once it is filled. */
public final class FormTable {
    private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
    private final TagColumn lemmas = new TagColumn("", new TagSet(List.of()));
    private final Map<TagSet, TagColumn> columns = new LinkedHashMap<>();
    private final Map<String, TagColumn> byHeading = new HashMap<>();
    private final List<List<TagColumn>> rows = new ArrayList<>();

    public void add(String lemma, String form, String tags) {
        TagColumn column = byHeading.get(tags);
        if (column == null) {
            column = columns.computeIfAbsent(TagSet.parse(tags), set -> new TagColumn(tags, set));
            byHeading.put(tags, column);
        }
        int number = numberOf(lemma);
        if (number < 0) {
            number = rows.size();
            numbers.put(lemma, number);
            lemmas.add(number, lemma);
            rows.add(new ArrayList<>(2));
        }
        if (!column.has(number)) {
            rows.get(number).add(column);
        }
        column.add(number, form);
    }

    /** The number of a lemma, from 0 in the table's order, or -1. */
    public int numberOf(String lemma) {
        return numbers.getOrDefault(lemma, -1);
    }

    public String lemma(int number) {
        return lemmas.form(number);
    }

    /** The lemmas themselves, as one more column from which a form can be made. */
    TagColumn lemmas() {
        return lemmas;
    }

    /** The columns, in the table's order. */
    public List<TagColumn> columns() {
        return List.copyOf(columns.values());
    }

    public @Nullable TagColumn column(TagSet tags) {
        return columns.get(tags);
    }

    /** The columns in which a lemma has a form: none for -1. */
    public List<TagColumn> columnsOf(int lemma) {
        return lemma < 0 ? List.of() : rows.get(lemma);
    }

    /** At most about so many forms, spread over the table. */
    List<String> sample(int most) {
        long cells = 0;
        for (TagColumn column : columns.values()) {
            cells += column.lemmas().size();
        }
        int step = (int) (1 + (cells - 1) / most);
        List<String> sample = new ArrayList<>();
        int start = 0;
        for (TagColumn column : columns.values()) {
            for (int i = start++ % step; i < column.lemmas().size(); i += step) {
                sample.add(column.form(column.lemmas().getInt(i)));
            }
        }
        return sample;
    }
}
