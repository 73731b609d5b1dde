package org.analogyindex.server;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Compared;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.solve.SolveOptions;

/** The routes that answer {@code A : B :: C : ?}, formally and perhaps also with an encoder's vectors. */
final class SolveRoutes {
    private static final List<String> TERMS = List.of("a", "b", "c");
    private static final int NEAREST = 5;

    /** How a request wants its questions answered. */
    private record Method<T>(Table<T> table, Function<List<String>, T> answer) {
        void replyToQuery(ApiRequest call) throws IOException {
            call.reply(table, answer.apply(List.of(call.sentence("a"), call.sentence("b"), call.sentence("c"))));
        }

        void replyToBody(ApiRequest call) throws IOException {
            List<T> answers = call.batch(TERMS, answer);
            call.reply(answers, table, answers);
        }
    }

    private SolveRoutes() {}

    static void solve(ApiRequest call) throws IOException {
        method(call).replyToQuery(call);
    }

    static void solveBatch(ApiRequest call) throws IOException {
        method(call).replyToBody(call);
    }

    private static Method<?> method(ApiRequest call) throws IOException {
        AnalogyIndex index = call.index();
        SolveOptions options = options(call.parameters);
        Function<List<String>, Solution> formal = x -> index.solve(x.get(0), x.get(1), x.get(2), options);
        int nearest = call.parameters.integer("nearest", NEAREST, 1, RequestLimits.SHORT_PAGE);
        String vectors = call.parameters.optional("vectors");
        if (vectors == null) {
            return new Method<>(Tables.SOLUTION, formal);
        }
        call.suspect("vectors");
        return new Method<>(Compared.TABLE, x -> index.embeddings().compare(vectors, formal.apply(x), nearest));
    }

    private static SolveOptions options(Parameters given) {
        SolveOptions options = SolveOptions.DEFAULT.withAttestedOnly(given.flag("attested"));
        return given.optional("top") == null
                ? options
                : options.withTop(given.integer("top", 1, 1, RequestLimits.SHORT_PAGE));
    }
}
