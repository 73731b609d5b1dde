package org.analogyindex.searcher.internal.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.searcher.internal.grid.GridLine.Entry;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.solve.IndexCorpus;
import org.analogyindex.solver.internal.writing.Generator;
import org.jspecify.annotations.Nullable;

/**
 * Proposes sentences for empty cells. Each is generated from three sentences of the corpus, and must fit the whole
 * grid, earlier proposals included. Not thread-safe.
 */
final class CellFiller {
    private static final int RECTANGLES_SEEN = 64;
    private static final int RECTANGLES_TRIED = 3;
    private static final int ANSWERS_TRIED = 3;

    private final IdReader context;
    private final GrowingGrid grid;
    private final Generator generator;
    private final Predicate<Proposal> filter;
    private final int attested;
    private final Set<List<String>> proposed = new HashSet<>();

    /**
     * The D of {@code A : B :: C : D}, which fits an empty cell.
     *
     * @param row the sentences that stand beside D, C among them
     * @param gridSize how many sentences of the corpus the grid holds
     */
    record Proposal(String a, String b, String c, String d, double score, List<String> row, int gridSize) {}

    /** Three cells of a rectangle, and how far apart they are. */
    private record Question(Entry a, Entry b, Entry c, int distance) {}

    CellFiller(IdReader context, GrowingGrid grid, Predicate<Proposal> filter) {
        this.filter = filter;
        this.context = context;
        this.grid = grid;
        attested = grid.cells().size();
        generator = Generator.of(new IndexCorpus(context));
    }

    /** Fills an empty cell and returns its text, or null if nothing that was generated fits. */
    @Nullable
    String fill(GridLine line, GridLine crossing) {
        Deadline.check();
        for (Question question : cleanest(line, crossing)) {
            if (isShownOtherwiseThanIndexed(question.b()) || isShownOtherwiseThanIndexed(question.c())) {
                continue;
            }
            Generator.Result result =
                    generator.generate(text(question.a()), text(question.b()), text(question.c()), ANSWERS_TRIED);
            for (Generator.Written answer : result.answers()) {
                List<String> tokens = context.tokenizer().tokens(answer.text());
                Map<String, Integer> ids = ids(question.b(), question.c());
                int known = context.idOf(tokens);
                if (!ids.keySet().containsAll(tokens)
                        || proposed.contains(tokens)
                        || (known >= 0 && grid.holds(known))) {
                    continue;
                }
                Entry entry = new Entry(
                        -1,
                        tokens.stream()
                                .mapToInt(token -> ids.getOrDefault(token, 0))
                                .toArray(),
                        crossing);
                if (grid.fits(line, entry, new StepBudget(Long.MAX_VALUE))
                        && filter.test(proposal(question, answer, line))) {
                    grid.fill(line, entry);
                    proposed.add(tokens);
                    return answer.text();
                }
            }
        }
        return null;
    }

    private Proposal proposal(Question question, Generator.Written answer, GridLine line) {
        List<String> row = line.entries.stream()
                .filter(entry -> entry.sentence() >= 0)
                .map(this::text)
                .toList();
        return new Proposal(
                text(question.a()),
                text(question.b()),
                text(question.c()),
                answer.text(),
                answer.score(),
                row,
                attested);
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
