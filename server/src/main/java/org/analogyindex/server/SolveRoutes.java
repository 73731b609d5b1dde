package org.analogyindex.server;

import static org.analogyindex.server.CommonParameters.A;
import static org.analogyindex.server.CommonParameters.B;
import static org.analogyindex.server.CommonParameters.C;
import static org.analogyindex.server.CommonParameters.sentence;
import static org.analogyindex.server.RequestPool.LISTING;
import static org.analogyindex.server.RequestPool.LOOKUP;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Nearest;
import org.analogyindex.searcher.internal.parameter.Domain;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.searcher.internal.parameter.QueryParameters;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.solve.SolveOptions;
import org.analogyindex.server.Route.Shape;
import org.jspecify.annotations.Nullable;

/** The routes that answer {@code A : B :: C : ?}, formally and perhaps also with an encoder's vectors. */
final class SolveRoutes {
    private static final Parameter<String> D = sentence(
            "d",
            "A D of your own, to be judged and ranked as well. TSV and CSV gain a last row, whose kind is holds or fails.",
            "I like hot milk.");
    private static final Parameter<Integer> TOP = Parameter.of(
                    "top",
                    Domain.between(1, RequestLimits.SHORT_PAGE),
                    "The most answers. The default is all attested ones, or else the best generated one.")
            .withExample(3);
    private static final Parameter<Double> MIN_SCORE = Parameter.of(
                    "min_score",
                    Domain.share(),
                    "Withhold answers that score below this. The default is 0.1, and more for a word that the corpus lacks.")
            .withExample(0.5);
    private static final Parameter<Boolean> ATTESTED = Parameter.flag("attested", "Give only sentences of the corpus.");
    private static final Parameter<String> VECTORS = Parameter.of(
                    "vectors",
                    Domain.text("NAME"),
                    "Also give the nearest sentences by the vector set of this name. Its model encodes what it lacks, if the server can run that.")
            .withExample("minilm");
    private static final Parameter<Integer> NEAREST = Parameter.of(
                    "nearest", Domain.between(1, RequestLimits.SHORT_PAGE), "With vectors: how many to list.")
            .withDefault(5);
    private static final Parameter<Map<String, float[]>> OWN_VECTORS = Parameter.of(
            "own_vectors",
            BatchBody.VECTORS_BY_TEXT,
            "With vectors: the caller's own vectors for any of A, B, C and the answers, by their text. They go before"
                    + " stored ones, and the server then runs no encoder.");
    private static final QueryParameters<SolveOptions> OPTIONS = QueryParameters.from(SolveOptions.DEFAULT)
            .with(SolveOptions::withTop, TOP)
            .with(SolveOptions::withMinScore, MIN_SCORE)
            .with(SolveOptions::withAttestedOnly, ATTESTED);

    static final List<Route> ALL = List.of(
            Route.get(
                            "solve",
                            LOOKUP,
                            "Answers A : B :: C : ?\nA question with no answer is no error: its answers are empty, and its reason says why.")
                    .takes(A, B, C, D)
                    .takes(OPTIONS)
                    .takes(VECTORS, NEAREST)
                    .gives(Shape.ONE, SolveReply.class, request -> new SolveRoutes(request).replyToQuery()),
            Route.post(
                            "solve",
                            LISTING,
                            "Answers many questions, in order\nThe time limit holds for the whole batch.",
                            A,
                            B,
                            C,
                            OWN_VECTORS)
                    .takes(OPTIONS)
                    .takes(VECTORS, NEAREST)
                    .gives(Shape.EACH, SolveReply.class, request -> new SolveRoutes(request).replyToBody()));

    private final ApiRequest request;
    private final Parameters given;
    private final AnalogyIndex index;
    private final @Nullable String vectors;
    private final @Nullable TextEncoder encoder;

    private SolveRoutes(ApiRequest request) throws IOException {
        this.request = request;
        given = request.parameters;
        index = request.index();
        vectors = given.optional(VECTORS);
        encoder = vectors == null ? null : request.encoderOf(vectors);
    }

    private void replyToQuery() throws IOException {
        Solution solution = index.solve(given.get(A), given.get(B), given.get(C), OPTIONS.read(given));
        String d = given.optional(D);
        Check check = d == null ? null : index.check(given.get(A), given.get(B), given.get(C), d);
        Nearest onD = check == null ? null : nearest(withOnlyAnswer(solution, check), Map.of());
        request.reply(
                SolveReply.table(vectors != null), new SolveReply(solution, nearest(solution, Map.of()), check, onD));
    }

    private void replyToBody() throws IOException {
        request.replyAll(SolveReply.table(vectors != null), request.batch(item -> {
            List<String> terms = item.sentences(List.of(A, B, C));
            Map<String, float[]> own = item.has(OWN_VECTORS) ? item.vectors(OWN_VECTORS) : Map.of();
            return () -> {
                Solution solution = index.solve(terms.get(0), terms.get(1), terms.get(2), OPTIONS.read(given));
                return new SolveReply(solution, nearest(solution, own), null, null);
            };
        }));
    }

    /** The encoder's reply, if vectors were named. */
    private @Nullable Nearest nearest(Solution solution, Map<String, float[]> own) {
        if (vectors == null) {
            return null;
        }
        return own.isEmpty()
                ? index.embeddings()
                        .compare(vectors, solution, given.get(NEAREST), encoder)
                        .encoder()
                : index.embeddings()
                        .compare(vectors, solution, given.get(NEAREST), own)
                        .encoder();
    }

    /** An encoder ranks a solution's answer, of which it reads only the text. */
    private static Solution withOnlyAnswer(Solution question, Check check) {
        Solution.Answer answer =
                new Solution.Answer(check.d(), Solution.Kind.GENERATED, null, check.scheme(), Check.Level.TOKENS, 0);
        return new Solution(question.a(), question.b(), question.c(), List.of(answer), 0, null, false, question.mask());
    }
}
