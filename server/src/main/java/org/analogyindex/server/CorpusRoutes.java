package org.analogyindex.server;

import static org.analogyindex.server.CommonParameters.TRANSLATED;
import static org.analogyindex.server.CommonParameters.TRANSLATIONS;
import static org.analogyindex.server.CommonParameters.sentence;
import static org.analogyindex.server.RequestPool.LOOKUP;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.core.Statistics;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Sentence;
import org.analogyindex.searcher.result.Translations;
import org.analogyindex.server.Route.Shape;

/** The routes about the server, and about a corpus as a whole. */
final class CorpusRoutes {
    private static final Parameter<String> SENTENCE = sentence(
            "sentence",
            "Only the analogies of this sentence, which as CSV have their edit too. If it is not indexed and the search"
                    + " for them is cut short, the reply is the error cut_short.",
            "I like tea.");

    static final List<Route> ALL = List.of(
            Route.get("export/analogies", RequestPool.EXPORT, "Streams every analogy once")
                    .takes(SENTENCE, TRANSLATIONS, TRANSLATED)
                    .gives(Shape.EXPORT, Analogy.class, CorpusRoutes::exportAnalogies),
            Route.get("export/sentences", RequestPool.EXPORT, "Streams every sentence")
                    .takes(TRANSLATIONS)
                    .gives(Shape.EXPORT, Sentence.class, CorpusRoutes::exportSentences),
            Route.get("stats", LOOKUP, "Gives an index's settings and statistics")
                    .gives(
                            Shape.ONE,
                            Statistics.class,
                            request -> request.reply(
                                    Tables.STATISTICS, request.index().statistics())),
            Route.get("vectors", LOOKUP, "Lists the names of an index's stored vectors")
                    .gives(
                            Shape.JSON_ARRAY,
                            String.class,
                            request ->
                                    request.reply(request.index().embeddings().names())),
            Route.get("indexes", LOOKUP, "Lists the served indexes, the default first")
                    .withoutIndex()
                    .gives(Shape.JSON_ARRAY, IndexSummary.class, CorpusRoutes::indexes),
            Route.get("health", null, "Says that the server is up")
                    .withoutIndex()
                    .gives(Shape.JSON, Health.class, request -> request.reply(new Health("ok"))));

    /**
     * A served index.
     *
     * @param commit what the header Index-Commit gives
     * @param indexOption how a command on the server names it, such as {@code -i my-index}
     * @param translations whether any of its sentences has a translation
     * @param table whether it was built from lemmas, forms and tags, and so can inflect
     */
    record IndexSummary(
            String name, String commit, String indexOption, boolean translations, boolean table, Statistics stats) {}

    /**
     * A sign of life.
     *
     * @param status always {@code ok}
     */
    record Health(String status) {}

    private CorpusRoutes() {}

    private static void indexes(ApiRequest request) throws IOException {
        List<IndexSummary> served = new ArrayList<>();
        for (String name : request.indexes.names()) {
            LiveIndex index = request.indexes.named(name);
            ServedCommit commit = index.acquire();
            try {
                IdIndex ids = commit.index().ids();
                served.add(new IndexSummary(
                        name,
                        commit.id(),
                        index.option,
                        ids.manifest().translated() > 0,
                        ids.isTable(),
                        ids.statistics()));
            } finally {
                commit.release();
            }
        }
        request.reply(served);
    }

    private static void exportAnalogies(ApiRequest request) throws IOException {
        String sentence = request.parameters.optional(SENTENCE);
        AnalogyIndex index = request.index();
        Translations translations = CommonParameters.translations(request.parameters);
        boolean plain = translations == Translations.NONE;
        Table<Analogy> table = plain ? Tables.ANALOGY : Tables.TRANSLATED_ANALOGY;
        if (sentence == null) {
            request.export("analogies", table, () -> index.analogies(translations));
            return;
        }
        Found found = whole(index.find(sentence, 0, Integer.MAX_VALUE, translations));
        if (request.format == Format.CSV) {
            // The columns of find, which include the edit.
            request.export("analogies", plain ? Tables.FOUND : Tables.TRANSLATED_FOUND, () -> Stream.of(found));
        } else {
            request.export("analogies", table, found.analogies()::stream);
        }
    }

    /** A list of analogies has no place to say that some are missing, so it is whole or refused. */
    private static Found whole(Found found) {
        if (!found.complete()) {
            throw new ApiError(
                    ApiError.Code.CUT_SHORT,
                    "sentence",
                    "the sentence is not indexed, and the search for its analogies ran out of its work budget",
                    "page through /api/find for those that were found, or index the sentence");
        }
        return found;
    }

    private static void exportSentences(ApiRequest request) throws IOException {
        request.export(
                "sentences",
                request.parameters.get(TRANSLATIONS) ? Tables.TRANSLATED_SENTENCE : Tables.SENTENCE,
                request.index()::sentences);
    }
}
