package org.analogyindex.searcher.dataset;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import org.analogyindex.core.equation.Factorisation;
import org.analogyindex.core.formal.Verdict;
import org.analogyindex.core.layout.Tokens;
import org.analogyindex.core.scheme.Normalization;
import org.analogyindex.core.scheme.Tokenizer;
import org.analogyindex.core.vectors.TextIds;
import org.analogyindex.searcher.embedding.Ask;
import org.analogyindex.searcher.lookup.Lookup;
import org.analogyindex.searcher.text.Differences;
import org.jspecify.annotations.Nullable;

/** Writes out a question, and picks its distractors. No distractor is A, B, C or a valid answer. */
final class QuestionMaker {
    private static final int OF_EACH_KIND = 2;

    private final Lookup lookup;
    private final Tokenizer tokenizer;
    private final Split[] splitOf;
    private final long seed;
    private final Neighbours neighbours;
    private final Map<Integer, List<String>> reorderings = new HashMap<>();

    /** The reorderings in use that the index lacks. Those with the same tokens are one, written as the first was. */
    private final Map<List<String>, Rows.Sentence> made = new LinkedHashMap<>();

    QuestionMaker(Lookup lookup, Split[] splitOf, long seed) {
        this.lookup = lookup;
        this.splitOf = splitOf;
        this.seed = seed;
        tokenizer = lookup.tokenizer();
        neighbours = new Neighbours(lookup, splitOf);
    }

    Rows.Question question(Ask ask, int cluster) {
        String a = text(ask.a());
        String b = text(ask.b());
        String c = text(ask.c());
        List<String> answers =
                ask.answers(lookup).intStream().mapToObj(this::text).toList();
        Tokens tokens = lookup.tokens();
        OptionalInt degree = Factorisation.of(
                        tokens.of(ask.a()), tokens.of(ask.b()), tokens.of(ask.c()), tokens.of(ask.d()))
                .degree();
        List<String> ids = ids(List.of(a, b, c));
        return new Rows.Question(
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
    Rows.@Nullable Choice choice(Ask ask, Rows.Question q) {
        Map<String, String> kinds = new LinkedHashMap<>();
        kinds.put(q.d(), Rows.ANSWER);
        IntList inputs = IntList.of(ask.a(), ask.b(), ask.c());
        neighbours
                .of(ask.d())
                .intStream()
                .filter(other -> !inputs.contains(other))
                .limit(OF_EACH_KIND)
                .forEach(other -> kinds.put(text(other), Rows.NEIGHBOUR));
        wrongReorderings(ask, q).forEach(text -> kinds.put(text, Rows.REORDERING));
        if (kinds.size() == 1) {
            return null;
        }
        List<String> choices = new ArrayList<>(kinds.keySet());
        Collections.shuffle(choices, new Random(TextIds.of(q.id()) + seed));
        return new Rows.Choice(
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
    List<Rows.Sentence> made() {
        return List.copyOf(made.values());
    }

    String text(int sentence) {
        return Normalization.singleSpaced(lookup.texts().of(sentence));
    }

    private List<String> wrongReorderings(Ask ask, Rows.Question q) {
        List<List<String>> inputs = List.of(tokenizer.tokens(q.a()), tokenizer.tokens(q.b()), tokenizer.tokens(q.c()));
        List<String> wrong = new ArrayList<>();
        for (String text : reorderings.computeIfAbsent(ask.d(), d -> new Reorderings(tokenizer, seed).of(q.d()))) {
            List<String> tokens = tokenizer.tokens(text);
            if (wrong.size() < OF_EACH_KIND
                    && !inputs.contains(tokens)
                    && Verdict.of(inputs.get(0), inputs.get(1), inputs.get(2), tokens) != Verdict.HOLDS) {
                int indexed = lookup.idOf(tokens);
                wrong.add(indexed >= 0 ? text(indexed) : listed(text, splitOf[ask.d()]));
            }
        }
        return wrong;
    }

    private String listed(String text, Split split) {
        return made.computeIfAbsent(
                        tokenizer.unmaskedTokens(text),
                        unused -> new Rows.Sentence(text, TextIds.written(text), split, Rows.REORDERING, null))
                .text();
    }

    private static List<String> ids(List<String> texts) {
        return texts.stream().map(TextIds::written).toList();
    }
}
