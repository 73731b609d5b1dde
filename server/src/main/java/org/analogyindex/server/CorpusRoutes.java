package org.analogyindex.server;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.analogyindex.core.Statistics;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Translations;

/** The routes about the server, and about a corpus as a whole. */
final class CorpusRoutes {
    /** An index, as the list of them shows it. */
    record IndexSummary(String name, String commit, Statistics stats) {}

    private CorpusRoutes() {}

    static void health(ApiRequest request) throws IOException {
        request.reply(Map.of("status", "ok"));
    }

    static void indexes(ApiRequest request) throws IOException {
        List<IndexSummary> served = new ArrayList<>();
        for (String name : request.indexes.names()) {
            ServedCommit commit = request.indexes.named(name).acquire();
            try {
                served.add(new IndexSummary(name, commit.id(), commit.index().statistics()));
            } finally {
                commit.release();
            }
        }
        request.reply(served);
    }

    static void stats(ApiRequest request) throws IOException {
        request.reply(Tables.STATISTICS, request.index().statistics());
    }

    static void vectors(ApiRequest request) throws IOException {
        request.reply(request.index().embeddings().names());
    }

    static void exportAnalogies(ApiRequest request) throws IOException {
        String sentence = request.parameters.optional("sentence");
        AnalogyIndex index = request.index();
        Translations translations = request.parameters.translations();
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

    static void exportSentences(ApiRequest request) throws IOException {
        request.export(
                "sentences",
                request.parameters.flag("translations") ? Tables.TRANSLATED_SENTENCE : Tables.SENTENCE,
                request.index()::sentences);
    }
}
