package org.analogyindex.server;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Compared;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.solve.SolveOptions;

/** The routes that answer {@code A : B :: C : ?}, formally and perhaps also with an encoder's vectors. */
final class SolveRoutes {
    private static final List<String> TERMS = List.of("a", "b", "c");
    private static final int NEAREST = 5;
    private static final String OWN_VECTORS = "own_vectors";

    /** How a request wants its questions answered. A question is its terms, and the caller's own vectors, if any. */
    private record Answerer<T>(Table<T> table, BiFunction<List<String>, Map<String, float[]>, T> answer) {
        void replyToQuery(ApiRequest request) throws IOException {
            List<String> terms =
                    TERMS.stream().map(request.parameters::required).toList();
            T reply = answer.apply(terms, Map.of());
            String d = request.parameters.optional("d");
            if (d == null) {
                request.reply(table, reply);
            } else {
                Check check = request.index().check(terms.get(0), terms.get(1), terms.get(2), d);
                request.reply(CheckedAnswer.table(table), new CheckedAnswer<>(reply, check));
            }
        }

        void replyToBody(ApiRequest request) throws IOException {
            request.replyAll(table, request.batch(item -> {
                List<String> terms = item.sentences(TERMS);
                Map<String, float[]> own = item.has(OWN_VECTORS) ? item.vectors(OWN_VECTORS) : Map.of();
                return () -> answer.apply(terms, own);
            }));
        }
    }

    private SolveRoutes() {}

    static void solve(ApiRequest request) throws IOException {
        answerer(request).replyToQuery(request);
    }

    static void solveBatch(ApiRequest request) throws IOException {
        answerer(request).replyToBody(request);
    }

    private static Answerer<?> answerer(ApiRequest request) throws IOException {
        AnalogyIndex index = request.index();
        SolveOptions options = options(request.parameters);
        Function<List<String>, Solution> formal = x -> index.solve(x.get(0), x.get(1), x.get(2), options);
        int nearest = request.parameters.integer("nearest", NEAREST, 1, RequestLimits.SHORT_PAGE);
        String vectors = request.parameters.optional("vectors");
        if (vectors == null) {
            return new Answerer<>(Tables.SOLUTION, (terms, own) -> formal.apply(terms));
        }
        Embeddings sets = index.embeddings();
        TextEncoder encoder = request.encoderOf(vectors);
        return new Answerer<>(
                Compared.TABLE,
                (terms, own) -> own.isEmpty()
                        ? sets.compare(vectors, formal.apply(terms), nearest, encoder)
                        : sets.compare(vectors, formal.apply(terms), nearest, own));
    }

    private static SolveOptions options(Parameters given) {
        SolveOptions options = SolveOptions.DEFAULT.withAttestedOnly(given.flag("attested"));
        if (given.optional("min_score") != null) {
            options = options.withMinScore(given.fraction("min_score", 0));
        }
        return given.optional("top") == null
                ? options
                : options.withTop(given.integer("top", 1, 1, RequestLimits.SHORT_PAGE));
    }
}
