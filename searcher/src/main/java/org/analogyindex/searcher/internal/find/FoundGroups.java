package org.analogyindex.searcher.internal.find;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;

/** Gathers the analogies of a sentence A as text, with a group for each run of those that have the same B. */
final class FoundGroups {
    private final IdReader context;
    private final String a;
    private final String unambiguousA;
    private final List<List<Analogy>> runs = new ArrayList<>();
    private final List<String> unambiguousBs = new ArrayList<>();
    private int lastB = -1;
    private String textOfB = "";

    FoundGroups(IdReader context, String a, String unambiguousA) {
        this.unambiguousA = unambiguousA;
        this.context = context;
        this.a = a;
    }

    void add(int b, String c, String d, List<List<String>> translations) {
        if (b != lastB) {
            lastB = b;
            textOfB = context.text(b);
            unambiguousBs.add(context.unambiguousText(b));
            runs.add(new ArrayList<>());
        }
        runs.get(runs.size() - 1).add(new Analogy(a, textOfB, c, d, translations));
    }

    List<Found.Group> list() {
        Differences differences = new Differences(context.tokenizer());
        return IntStream.range(0, runs.size())
                .mapToObj(run -> new Found.Group(
                        differences.edit(unambiguousA, unambiguousBs.get(run)), List.copyOf(runs.get(run))))
                .toList();
    }
}
