package org.analogyindex.searcher.internal.find;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;

/** Takes the analogies of a sentence A in order, and keeps one page of them as text, with a group for each B. */
final class FoundGroups {
    private final IdReader context;
    private final String a;
    private final FindPage page;
    private final boolean samples;
    private final List<Run> runs = new ArrayList<>();
    private long seen;
    private int kept;

    private static final class Run {
        final int b;
        final String textOfB;
        final List<Analogy> analogies = new ArrayList<>();
        long more;

        Run(int b, String textOfB) {
            this.b = b;
            this.textOfB = textOfB;
        }
    }

    /** @param most a bound on the number of analogies that will be offered */
    FoundGroups(IdReader context, String a, FindPage page, long most) {
        this.context = context;
        this.a = a;
        this.page = page;
        samples = page.perEdit() < page.limit() && most - page.offset() > page.limit();
    }

    /** Takes the next analogy, and returns whether a later one could change the page. */
    boolean offer(int b, int c, int d, List<List<String>> translations) {
        if (seen++ < page.offset()) {
            return true;
        }
        if (runs.isEmpty() || runs.get(runs.size() - 1).b != b) {
            if (kept == page.limit()) {
                return false;
            }
            runs.add(new Run(b, context.text(b)));
        }
        Run run = runs.get(runs.size() - 1);
        if (kept < page.limit() && !(samples && run.analogies.size() == page.perEdit())) {
            String textOfD = d == UnseenSearch.ITSELF ? a : context.text(d);
            run.analogies.add(new Analogy(a, run.textOfB, context.text(c), textOfD, translations));
            kept++;
        } else if (samples) {
            run.more++;
        }
        return samples || kept < page.limit();
    }

    /** How many analogies were offered. */
    long seen() {
        return seen;
    }

    /** @param unambiguousA the text that edits are reckoned from, which in a table names one row */
    List<Found.Group> list(String unambiguousA) {
        Differences differences = new Differences(context.tokenizer());
        return runs.stream()
                .map(run -> new Found.Group(
                        differences.edit(unambiguousA, context.unambiguousText(run.b)),
                        List.copyOf(run.analogies),
                        run.more))
                .toList();
    }
}
