package org.analogyindex.server;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.Statistics;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;

/** The routes about the server, and about a corpus as a whole. */
final class CorpusRoutes {
    /** An index, as the list of them shows it. */
    record Served(String name, String commit, Statistics stats) {}

    private CorpusRoutes() {}

    static void health(ApiRequest call) throws IOException {
        call.reply(Map.of("status", "ok"));
    }

    static void indexes(ApiRequest call) throws IOException {
        List<Served> served = new ArrayList<>();
        for (String name : call.indexes.names()) {
            ServedCommit commit = call.indexes.named(name).acquire();
            try {
                served.add(new Served(name, commit.id(), commit.index().statistics()));
            } finally {
                commit.release();
            }
        }
        call.reply(served);
    }

    static void stats(ApiRequest call) throws IOException {
        call.reply(Tables.STATISTICS, call.index().statistics());
    }

    static void vectors(ApiRequest call) throws IOException {
        call.reply(call.index().embeddings().names());
    }

    static void exportAnalogies(ApiRequest call) throws IOException {
        String sentence = call.optionalSentence("sentence");
        Iterator<Analogy> analogies = sentence == null
                ? call.index().analogies().iterator()
                : whole(call.index().find(sentence)).iterator();
        call.stream("analogies", Tables.ANALOGY, analogies);
    }

    /** An export has no place to say that it lacks something, so it is whole or refused. */
    private static List<Analogy> whole(Found found) {
        if (!found.complete()) {
            throw new ApiError(
                    ApiError.Code.CUT_SHORT,
                    "sentence",
                    "the sentence is not indexed, and the search for its analogies ran out of its work budget",
                    "page through /api/find for those that were found, or index the sentence");
        }
        return found.analogies();
    }

    static void exportSentences(ApiRequest call) throws IOException {
        call.stream("sentences", Tables.SENTENCE, call.index().sentences().iterator());
    }
}
