package org.analogyindex.searcher.internal.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.searcher.internal.grid.GridLine.Entry;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.jspecify.annotations.Nullable;

/**
 * Proposes sentences for empty cells. Each is generated from three sentences of the corpus, and must fit the whole
 * grid, earlier proposals included. Not thread-safe.
 */
final class CellFiller {
    private static final int RECTANGLES_SEEN = 64;
    private static final int RECTANGLES_TRIED = 3;

    private final IdReader context;
    private final GrowingGrid grid;

    private final Proposer proposer;
    private final int attested;
    private final Set<List<String>> proposed = new HashSet<>();

    /** Three cells of a rectangle, and how far apart they are. */
    private record Question(Entry a, Entry b, Entry c, int distance) {}

    CellFiller(IdReader context, GrowingGrid grid, Proposer proposer) {
        this.proposer = proposer;
        this.context = context;
        this.grid = grid;
        attested = grid.cells().size();
    }

    /** Fills an empty cell and returns its text, or null if nothing that is proposed fits. */
    @Nullable
    String fill(GridLine row, GridLine column) {
        Deadline.check();
        List<String> beside = row.entries.stream()
                .filter(entry -> entry.sentence() >= 0)
                .map(this::text)
                .toList();
        for (Question question : cleanest(row, column)) {
            if (isShownOtherwiseThanIndexed(question.b()) || isShownOtherwiseThanIndexed(question.c())) {
                continue;
            }
            Proposer.Gap gap =
                    new Proposer.Gap(text(question.a()), text(question.b()), text(question.c()), beside, attested);
            for (String text : proposer.propose(gap, context).toList()) {
                List<String> tokens = context.tokenizer().tokens(text);
                Map<String, Integer> ids = ids(question.b(), question.c());
                if (!ids.keySet().containsAll(tokens) || proposed.contains(tokens) || context.idOf(tokens) >= 0) {
                    continue;
                }
                Entry entry = new Entry(
                        -1,
                        tokens.stream()
                                .mapToInt(token -> ids.getOrDefault(token, 0))
                                .toArray(),
                        column);
                if (grid.fits(row, entry, new StepBudget(Long.MAX_VALUE))) {
                    grid.fill(row, entry);
                    proposed.add(tokens);
                    return text;
                }
            }
        }
        return null;
    }

    /** An answer that is built on such a sentence is in lemmas or tags, and would stand among real texts. */
    private boolean isShownOtherwiseThanIndexed(Entry entry) {
        return context.tokenizer().hasAnalyses() && context.tokenizer().buildsOnAnalysis(text(entry));
    }

    private List<Question> cleanest(GridLine line, GridLine crossing) {
        List<Question> questions = new ArrayList<>();
        for (Entry b : crossing.entries) {
            for (int i = 0; i < line.entries.size() && questions.size() < RECTANGLES_SEEN; i++) {
                Entry c = line.entries.get(i);
                Entry a = b.crossing().at(c.crossing());
                if (a != null && a.sentence() >= 0 && b.sentence() >= 0 && c.sentence() >= 0) {
                    Distance fromA = context.scratch().fromA().from(a.tokens());
                    questions.add(new Question(a, b, c, fromA.to(b.tokens()) + fromA.to(c.tokens())));
                }
            }
        }
        questions.sort(Comparator.comparingInt(Question::distance));
        return questions.subList(0, Math.min(RECTANGLES_TRIED, questions.size()));
    }

    /** An answer's tokens all come from B and C, which therefore give their ids. */
    private Map<String, Integer> ids(Entry b, Entry c) {
        Map<String, Integer> ids = new HashMap<>();
        for (Entry entry : List.of(b, c)) {
            List<String> texts = context.tokenTexts(entry.sentence());
            for (int i = 0; i < texts.size(); i++) {
                ids.put(texts.get(i), entry.tokens()[i]);
            }
        }
        return ids;
    }

    private String text(Entry entry) {
        return context.text(entry.sentence());
    }
}
