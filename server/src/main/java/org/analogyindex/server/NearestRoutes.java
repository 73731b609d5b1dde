package org.analogyindex.server;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.embedding.NearestSentences;
import org.jspecify.annotations.Nullable;

/** The routes that list the sentences nearest to a sentence, or to the caller's own vector. */
final class NearestRoutes {
    private static final int USUAL_TOP = 10;

    private final Embeddings sets;
    private final String name;
    private final int top;
    private final @Nullable TextEncoder encoder;

    private NearestRoutes(ApiRequest request) throws IOException {
        name = request.parameters.required("vectors");
        top = request.parameters.integer("top", USUAL_TOP, 1, RequestLimits.SHORT_PAGE);
        sets = request.index().embeddings();
        encoder = request.encoderOf(name);
    }

    static void nearest(ApiRequest request) throws IOException {
        String sentence = request.parameters.required("sentence");
        request.reply(NearestSentences.TABLE, new NearestRoutes(request).to(sentence));
    }

    static void nearestBatch(ApiRequest request) throws IOException {
        request.replyAll(NearestSentences.TABLE, request.batch(new NearestRoutes(request)::read));
    }

    private Supplier<NearestSentences> read(BatchBody.Item item) {
        if (item.has("vector")) {
            float[] vector = item.vector("vector");
            return () -> sets.nearest(name, vector, top);
        }
        String sentence = item.sentences(List.of("sentence")).get(0);
        return () -> to(sentence);
    }

    private NearestSentences to(String sentence) {
        return sets.nearest(name, sentence, top, encoder);
    }
}
