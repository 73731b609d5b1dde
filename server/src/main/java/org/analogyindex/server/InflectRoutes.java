package org.analogyindex.server;

import static org.analogyindex.server.RequestPool.LISTING;

import java.io.IOException;
import java.util.List;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.grid.Paradigms;
import org.analogyindex.searcher.internal.parameter.Domain;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.searcher.result.InflectedForm;
import org.analogyindex.server.Route.Shape;

/** The routes that inflect a lemma. They count as listings, since the first question reads the whole table. */
final class InflectRoutes {
    private static final Parameter<String> LEMMA = CommonParameters.sentence(
                    "lemma", "It need not be in the table.", "open")
            .required();
    private static final Parameter<String> TAGS = Parameter.of(
                    "tags", Domain.text("TAGS"), "The table's tags, in any order.")
            .withExample("V;PST")
            .required();

    static final List<Route> ALL = List.of(
            Route.get(
                            "inflect",
                            LISTING,
                            "Gives a lemma's form for some tags\nThe index, or its lexicon, must be a table of lemmas, forms and tags. A question with no answer is no error: its kind is none.")
                    .takes(LEMMA, TAGS)
                    .gives(Shape.ONE, InflectedForm.class, InflectRoutes::replyToQuery),
            Route.post(
                            "inflect",
                            LISTING,
                            "Inflects many lemmas, in order\nThe time limit holds for the whole batch.",
                            LEMMA,
                            TAGS)
                    .gives(Shape.EACH, InflectedForm.class, InflectRoutes::replyToBody));

    private InflectRoutes() {}

    private static void replyToQuery(ApiRequest request) throws IOException {
        Parameters given = request.parameters;
        request.reply(Tables.INFLECTED_FORM, request.index().inflect(given.get(LEMMA), given.get(TAGS)));
    }

    private static void replyToBody(ApiRequest request) throws IOException {
        AnalogyIndex index = request.index();
        request.replyAll(Tables.INFLECTED_FORM, request.batch(item -> {
            List<String> cells = item.sentences(List.of(LEMMA, TAGS));
            Paradigms.tagsOfQuestion(cells.get(0), cells.get(1), item.place());
            return () -> index.inflect(cells.get(0), cells.get(1));
        }));
    }
}
