package org.analogyindex.research.dataset;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import org.analogyindex.core.internal.equation.Factorisation;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.research.internal.DatasetRows;
import org.analogyindex.research.internal.IndexedQuestion;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.store.internal.sentences.TokenReader;
import org.analogyindex.store.internal.vectors.TextIds;
import org.jspecify.annotations.Nullable;

/** Writes out a question, and picks its distractors. No distractor is A, B, C or a valid answer. */
final class QuestionMaker {
    private static final int OF_EACH_KIND = 2;

    private final QueryContext context;
    private final Tokenizer tokenizer;
    private final Split[] splitOf;
    private final long seed;
    private final NearbySentences neighbours;
    private final Map<Integer, List<String>> reorderings = new HashMap<>();

    /** The reorderings in use that the index lacks. Those with the same tokens are one, written as the first was. */
    private final Map<List<String>, DatasetRows.Sentence> made = new LinkedHashMap<>();

    QuestionMaker(QueryContext context, Split[] splitOf, long seed) {
        this.context = context;
        this.splitOf = splitOf;
        this.seed = seed;
        tokenizer = context.tokenizer();
        neighbours = new NearbySentences(context, splitOf);
    }

    DatasetRows.Question question(IndexedQuestion asked, int cluster) {
        String a = text(asked.a());
        String b = text(asked.b());
        String c = text(asked.c());
        List<String> answers =
                asked.answers(context).intStream().mapToObj(this::text).toList();
        TokenReader tokens = context.tokens();
        OptionalInt degree = Factorisation.of(
                        tokens.of(asked.a()), tokens.of(asked.b()), tokens.of(asked.c()), tokens.of(asked.d()))
                .degree();
        List<String> ids = ids(List.of(a, b, c));
        return new DatasetRows.Question(
                a,
                b,
                c,
                answers.get(0),
                answers,
                "q" + TextIds.written(String.join(" ", ids)).substring(1),
                ids.get(0),
                ids.get(1),
                ids.get(2),
                ids(answers),
                new Differences(tokenizer).edit(a, b).label(),
                cluster,
                degree.isPresent() ? degree.getAsInt() : null);
    }

    /** The multiple-choice form, or null if no distractor was found. */
    DatasetRows.@Nullable Choice choice(IndexedQuestion asked, DatasetRows.Question q) {
        Map<String, String> kinds = new LinkedHashMap<>();
        kinds.put(q.d(), DatasetRows.ANSWER);
        IntList inputs = IntList.of(asked.a(), asked.b(), asked.c());
        neighbours
                .of(asked.d())
                .intStream()
                .filter(other -> !inputs.contains(other))
                .limit(OF_EACH_KIND)
                .forEach(other -> kinds.put(text(other), DatasetRows.NEIGHBOUR));
        wrongReorderings(asked, q).forEach(text -> kinds.put(text, DatasetRows.REORDERING));
        if (kinds.size() == 1) {
            return null;
        }
        List<String> choices = new ArrayList<>(kinds.keySet());
        Collections.shuffle(choices, new Random(TextIds.of(q.id()) + seed));
        return new DatasetRows.Choice(
                q.a(),
                q.b(),
                q.c(),
                choices,
                choices.indexOf(q.d()),
                choices.stream().map(kinds::get).toList(),
                q.id(),
                ids(choices),
                q.edit(),
                q.cluster(),
                q.degree());
    }

    /** The reorderings that the choices so far have used, and that the index lacks. */
    List<DatasetRows.Sentence> made() {
        return List.copyOf(made.values());
    }

    String text(int sentence) {
        return Normalization.singleSpaced(context.texts().of(sentence));
    }

    private List<String> wrongReorderings(IndexedQuestion asked, DatasetRows.Question q) {
        List<List<String>> inputs = List.of(tokenizer.tokens(q.a()), tokenizer.tokens(q.b()), tokenizer.tokens(q.c()));
        List<String> wrong = new ArrayList<>();
        for (String text : reorderings.computeIfAbsent(asked.d(), d -> new Reorderings(tokenizer, seed).of(q.d()))) {
            List<String> tokens = tokenizer.tokens(text);
            if (wrong.size() < OF_EACH_KIND
                    && !inputs.contains(tokens)
                    && Verdict.of(inputs.get(0), inputs.get(1), inputs.get(2), tokens) != Verdict.HOLDS) {
                int indexed = context.idOf(tokens);
                wrong.add(indexed >= 0 ? text(indexed) : listed(text, splitOf[asked.d()]));
            }
        }
        return wrong;
    }

    private String listed(String text, Split split) {
        return made.computeIfAbsent(
                        tokenizer.unmaskedTokens(text),
                        unused -> new DatasetRows.Sentence(
                                text, TextIds.written(text), split, DatasetRows.REORDERING, null))
                .text();
    }

    private static List<String> ids(List<String> texts) {
        return texts.stream().map(TextIds::written).toList();
    }
}
