package org.analogyindex.server;

import static org.analogyindex.server.CommonParameters.sentence;
import static org.analogyindex.server.RequestPool.LISTING;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.embedding.NearestSentences;
import org.analogyindex.searcher.internal.parameter.Domain;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.server.Route.Shape;
import org.jspecify.annotations.Nullable;

/** The routes that list the sentences nearest to a sentence, or to the caller's own vector. */
final class NearestRoutes {
    private static final Parameter<String> SENTENCE = sentence(
            "sentence",
            "If the set lacks it, the set's model encodes it. If the server cannot run that, the reply is an error.",
            "I like tea.");
    private static final Parameter<float[]> VECTOR =
            Parameter.of("vector", BatchBody.VECTOR, "An item that has a vector needs no sentence.");
    private static final Parameter<String> VECTORS = Parameter.of("vectors", Domain.text("NAME"), "The vector set.")
            .withExample("minilm")
            .required();
    private static final Parameter<Integer> TOP = Parameter.of(
                    "top", Domain.between(1, RequestLimits.SHORT_PAGE), "How many to list.")
            .withDefault(10);

    static final List<Route> ALL = List.of(
            Route.get("nearest", LISTING, "Lists the indexed sentences that an encoder puts nearest to a sentence")
                    .takes(SENTENCE.required(), VECTORS, TOP)
                    .gives(Shape.ONE, NearestSentences.class, NearestRoutes::nearest),
            Route.post(
                            "nearest",
                            LISTING,
                            "The same for many sentences, or for the caller's own vectors",
                            SENTENCE,
                            VECTOR)
                    .takes(VECTORS, TOP)
                    .gives(Shape.EACH, NearestSentences.class, NearestRoutes::nearestBatch));

    private final Embeddings sets;
    private final String name;
    private final int top;
    private final @Nullable TextEncoder encoder;

    private NearestRoutes(ApiRequest request) throws IOException {
        name = request.parameters.get(VECTORS);
        top = request.parameters.get(TOP);
        sets = request.index().embeddings();
        encoder = request.encoderOf(name);
    }

    private static void nearest(ApiRequest request) throws IOException {
        request.reply(NearestSentences.TABLE, new NearestRoutes(request).to(request.parameters.get(SENTENCE)));
    }

    private static void nearestBatch(ApiRequest request) throws IOException {
        request.replyAll(NearestSentences.TABLE, request.batch(new NearestRoutes(request)::read));
    }

    private Supplier<NearestSentences> read(BatchBody.Item item) {
        if (item.has(VECTOR)) {
            float[] vector = item.vector(VECTOR);
            return () -> sets.nearest(name, vector, top);
        }
        String sentence = item.sentences(List.of(SENTENCE)).get(0);
        return () -> to(sentence);
    }

    private NearestSentences to(String sentence) {
        return sets.nearest(name, sentence, top, encoder);
    }
}
