package org.analogyindex.server;

import java.io.IOException;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.form.SolveTables;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Span;
import org.analogyindex.searcher.solve.Checker;
import org.analogyindex.searcher.text.Differences;

/** The routes that ask about given sentences, other than solving. */
final class QuestionRoutes {
    /** Two sentences, each with what the other lacks marked. */
    record MarkedPair(List<Span> a, List<Span> b) {}

    private QuestionRoutes() {}

    static void check(Call call) throws IOException {
        Checker checker = new Checker(call.index().tokenizer());
        if (call.parameters.optional("scheme") != null) {
            try {
                checker = checker.under(call.parameters.choice("scheme", List.of(Scheme.values())));
            } catch (BadInputException e) {
                throw Fault.ofLine(Fault.Code.BAD_PARAMETER, "scheme", e.getMessage());
            }
        }
        call.reply(
                SolveTables.CHECK,
                checker.check(call.sentence("a"), call.sentence("b"), call.sentence("c"), call.sentence("d")));
    }

    static void find(Call call) throws IOException {
        int limit = call.parameters.integer("limit", RequestLimits.USUAL_PAGE, 1, RequestLimits.PAGE);
        Found found = call.index().find(call.sentence("sentence"), call.parameters.offset(), limit);
        if (!found.complete()) {
            call.markCutShort();
        }
        call.reply(Tables.FOUND, found);
    }

    static void complete(Call call) throws IOException {
        call.reply(call.index().complete(call.parameters.required("text"), call.parameters.few("limit")));
    }

    static void differences(Call call) throws IOException {
        Differences differences = new Differences(call.index().tokenizer());
        call.reply(call.batch(
                List.of("a", "b"),
                x -> new MarkedPair(differences.before(x.get(0), x.get(1)), differences.after(x.get(0), x.get(1)))));
    }
}
