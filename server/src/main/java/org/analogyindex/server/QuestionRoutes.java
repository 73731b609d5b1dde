package org.analogyindex.server;

import static org.analogyindex.server.CommonParameters.A;
import static org.analogyindex.server.CommonParameters.B;
import static org.analogyindex.server.CommonParameters.C;
import static org.analogyindex.server.CommonParameters.LIMIT;
import static org.analogyindex.server.CommonParameters.OFFSET;
import static org.analogyindex.server.CommonParameters.SHORT_LIMIT;
import static org.analogyindex.server.CommonParameters.TRANSLATED;
import static org.analogyindex.server.CommonParameters.TRANSLATIONS;
import static org.analogyindex.server.CommonParameters.sentence;
import static org.analogyindex.server.RequestPool.LOOKUP;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.parameter.Domain;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.searcher.internal.solve.Checker;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Translations;
import org.analogyindex.server.Route.Shape;

/** The routes that ask about given sentences, other than solving. */
final class QuestionRoutes {
    private static final Parameter<String> D =
            sentence("d", "The fourth term.", "I like hot coffee.").required();
    private static final Parameter<Scheme> SCHEME = Parameter.of(
                    "scheme",
                    Domain.oneOf(List.of(Scheme.values())),
                    "Check under this scheme, unmasked, and not under the index's.")
            .withExample(Scheme.WORD);
    private static final Parameter<String> SENTENCE =
            sentence("sentence", "It need not be in the corpus.", "I like tea.").required();
    private static final Parameter<Integer> PER_EDIT = Parameter.of(
                    "per_edit",
                    Domain.atLeast(1),
                    "The most analogies of each edit, unless all fit on the page. A group's \"more\" counts the others, as offsets do.")
            .withExample(3);
    private static final Parameter<String> TEXT = Parameter.of(
                    "text", Domain.text("TEXT"), "Its last word may be unfinished.")
            .withExample("i like ho")
            .required();

    static final List<Route> ALL = List.of(
            Route.get("check", LOOKUP, "Says whether A : B :: C : D holds")
                    .takes(A, B, C, D, SCHEME)
                    .gives(Shape.ONE, Check.class, QuestionRoutes::check),
            Route.get("find", LOOKUP, "Lists a sentence's analogies, grouped by edit")
                    .takes(SENTENCE, TRANSLATIONS, TRANSLATED, OFFSET, LIMIT, PER_EDIT)
                    .gives(Shape.ONE, Found.class, QuestionRoutes::find),
            Route.get("complete", LOOKUP, "Lists sentences of the corpus that hold the words typed so far")
                    .takes(TEXT, SHORT_LIMIT)
                    .gives(Shape.JSON_ARRAY, String.class, QuestionRoutes::complete),
            Route.post("differences", LOOKUP, "Marks what changes within pairs of sentences", A, B)
                    .gives(Shape.JSON_ARRAY, Differences.MarkedPair.class, QuestionRoutes::differences));

    private QuestionRoutes() {}

    private static void check(ApiRequest request) throws IOException {
        Parameters given = request.parameters;
        Scheme scheme = given.optional(SCHEME);
        Checker own = request.index().checker();
        Checker checker = scheme == null ? own : own.under(scheme);
        request.reply(Tables.CHECK, checker.check(given.get(A), given.get(B), given.get(C), given.get(D)));
    }

    private static void find(ApiRequest request) throws IOException {
        Parameters given = request.parameters;
        Translations translations = CommonParameters.translations(given);
        int perEdit = Objects.requireNonNullElse(given.optional(PER_EDIT), Integer.MAX_VALUE);
        Found found =
                request.index().find(given.get(SENTENCE), given.get(OFFSET), given.get(LIMIT), perEdit, translations);
        request.reply(translations == Translations.NONE ? Tables.FOUND : Tables.TRANSLATED_FOUND, found);
    }

    private static void complete(ApiRequest request) throws IOException {
        request.reply(request.index().complete(request.parameters.get(TEXT), request.parameters.get(SHORT_LIMIT)));
    }

    private static void differences(ApiRequest request) throws IOException {
        Differences differences = new Differences(request.tokenizer());
        request.reply(request.batch(item -> {
            List<String> pair = item.sentences(List.of(A, B));
            return () -> differences.marked(pair.get(0), pair.get(1));
        }));
    }
}
