package org.analogyindex.server;

import java.io.IOException;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.solve.Checker;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Span;

/** The routes that ask about given sentences, other than solving. */
final class QuestionRoutes {
    /** Two sentences, each with what the other lacks marked. */
    record MarkedPair(List<Span> a, List<Span> b) {}

    private QuestionRoutes() {}

    static void check(ApiRequest call) throws IOException {
        Checker checker = new Checker(StoredIndex.of(call.index()).tokenizer());
        if (call.parameters.optional("scheme") != null) {
            try {
                checker = checker.under(call.parameters.choice("scheme", List.of(Scheme.values())));
            } catch (BadInputException e) {
                throw ApiError.ofLine(ApiError.Code.BAD_PARAMETER, "scheme", e.getMessage());
            }
        }
        call.reply(
                Tables.CHECK,
                checker.check(call.sentence("a"), call.sentence("b"), call.sentence("c"), call.sentence("d")));
    }

    static void find(ApiRequest call) throws IOException {
        int limit = call.parameters.integer("limit", RequestLimits.USUAL_PAGE, 1, RequestLimits.PAGE);
        Found found = call.index().find(call.sentence("sentence"), call.parameters.offset(), limit);
        if (!found.complete()) {
            call.markCutShort();
        }
        call.reply(Tables.FOUND, found);
    }

    static void complete(ApiRequest call) throws IOException {
        call.reply(call.index().complete(call.parameters.required("text"), call.parameters.few("limit")));
    }

    static void differences(ApiRequest call) throws IOException {
        Differences differences = new Differences(StoredIndex.of(call.index()).tokenizer());
        call.reply(call.batch(
                List.of("a", "b"),
                x -> new MarkedPair(differences.before(x.get(0), x.get(1)), differences.after(x.get(0), x.get(1)))));
    }
}
