package org.analogyindex.research.dataset;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.analogyindex.research.dataset.SplitRows.ChoiceRow;

/**
 * The groups as a retrieval task, for BEIR and MTEB. A query quotes its A, B and C, so any of them that was a document
 * would be its top hit. A group is therefore left out if it would make a text both a document and part of a query.
 */
final class RetrievalRows {
    private final Map<String, Document> documents = new LinkedHashMap<>();
    private final Map<Split, List<ChoiceRow>> asked = new EnumMap<>(Split.class);

    record Document(@JsonProperty("_id") String id, String title, String text) {}

    record Query(@JsonProperty("_id") String id, String text) {}

    record Judgement(
            @JsonProperty("query-id") String query,
            @JsonProperty("corpus-id") String document,
            int score) {}

    /** The documents that MTEB ranks for a query. */
    record Shortlist(
            @JsonProperty("query-id") String query,
            @JsonProperty("corpus-ids") List<String> documents) {}

    RetrievalRows(List<SplitRows> splits) {
        Set<String> quoted = new HashSet<>();
        for (SplitRows split : splits) {
            List<ChoiceRow> rows = new ArrayList<>();
            asked.put(split.split(), rows);
            for (List<ChoiceRow> group : split.groups()) {
                ChoiceRow first = group.get(0);
                List<String> given = group.stream()
                        .flatMap(row -> List.of(row.a(), row.b(), row.c()).stream())
                        .toList();
                if (given.stream().noneMatch(documents::containsKey)
                        && first.choices().stream().noneMatch(quoted::contains)) {
                    rows.addAll(group);
                    quoted.addAll(given);
                    for (int i = 0; i < group.size(); i++) {
                        String text = first.choices().get(i);
                        documents.put(text, new Document(first.choiceIds().get(i), "", text));
                    }
                }
            }
        }
    }

    List<Document> documents() {
        return List.copyOf(documents.values());
    }

    List<Query> queries() {
        return asked.values().stream()
                .flatMap(List::stream)
                .map(row -> new Query(row.id(), row.a() + " : " + row.b() + " :: " + row.c() + " : ?"))
                .toList();
    }

    List<Judgement> judgements(Split split) {
        return asked.getOrDefault(split, List.of()).stream()
                .map(row -> new Judgement(row.id(), row.choiceIds().get(row.label()), 1))
                .toList();
    }

    List<Shortlist> shortlists(Split split) {
        return asked.getOrDefault(split, List.of()).stream()
                .map(row -> new Shortlist(row.id(), row.choiceIds()))
                .toList();
    }
}
