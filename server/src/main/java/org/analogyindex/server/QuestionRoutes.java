package org.analogyindex.server;

import java.io.IOException;
import java.util.List;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.solve.Checker;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Translations;

/** The routes that ask about given sentences, other than solving. */
final class QuestionRoutes {
    private QuestionRoutes() {}

    static void check(ApiRequest request) throws IOException {
        Checker checker = new Checker(request.tokenizer());
        if (request.parameters.optional("scheme") != null) {
            checker = checker.under(request.parameters.choice("scheme", List.of(Scheme.values())));
        }
        Parameters given = request.parameters;
        request.reply(
                Tables.CHECK,
                checker.check(given.required("a"), given.required("b"), given.required("c"), given.required("d")));
    }

    static void find(ApiRequest request) throws IOException {
        int limit = request.parameters.limit("limit");
        Translations translations = request.parameters.translations();
        Found found = request.index()
                .find(request.parameters.required("sentence"), request.parameters.offset(), limit, translations);
        request.reply(translations == Translations.NONE ? Tables.FOUND : Tables.TRANSLATED_FOUND, found);
    }

    static void complete(ApiRequest request) throws IOException {
        request.reply(
                request.index().complete(request.parameters.required("text"), request.parameters.shortLimit("limit")));
    }

    static void differences(ApiRequest request) throws IOException {
        Differences differences = new Differences(request.tokenizer());
        request.reply(request.batch(List.of("a", "b"), x -> differences.marked(x.get(0), x.get(1))));
    }
}
