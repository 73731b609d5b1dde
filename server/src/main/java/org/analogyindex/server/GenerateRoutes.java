package org.analogyindex.server;

import static org.analogyindex.server.CommonParameters.LIMIT;
import static org.analogyindex.server.CommonParameters.OFFSET;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.generate.GenerateQuery;
import org.analogyindex.searcher.internal.parameter.Domain;
import org.analogyindex.searcher.internal.parameter.EditParameters;
import org.analogyindex.searcher.internal.parameter.GenerateParameters;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.searcher.internal.parameter.QueryParameters;
import org.analogyindex.searcher.result.NewSentence;
import org.analogyindex.searcher.result.Page;
import org.analogyindex.server.Route.Shape;

/** The routes that make new sentences. */
final class GenerateRoutes {
    private static final Parameter<List<String>> FROM = Parameter.of(
                    "from",
                    Domain.texts("SENTENCE"),
                    "A sentence to vary in place of the corpus's. Repeat it for several.")
            .withExample(List.of("I don't understand this word."));
    private static final QueryParameters<GenerateQuery> QUERY =
            GenerateParameters.QUERY.with(GenerateQuery::withFrom, FROM);

    static final List<Route> ALL = List.of(
            Route.get(
                            "generate",
                            RequestPool.LISTING,
                            "Makes sentences that the corpus lacks, the best supported first")
                    .takes(QUERY)
                    .takes(EditParameters.WITH_PHENOMENON)
                    .takes(OFFSET, LIMIT)
                    .gives(Shape.PAGE, NewSentence.class, GenerateRoutes::page),
            Route.get("export/generate", RequestPool.EXPORT, "Streams all that /api/generate lists")
                    .takes(QUERY)
                    .takes(EditParameters.WITH_PHENOMENON)
                    .gives(Shape.EXPORT, NewSentence.class, GenerateRoutes::export));

    private GenerateRoutes() {}

    private static void page(ApiRequest request) throws IOException {
        GenerateQuery query = query(request);
        AnalogyIndex index = request.index();
        Page<NewSentence> page = Page.of(
                () -> index.generate(query),
                request.parameters.get(OFFSET),
                request.parameters.get(LIMIT),
                request.mask());
        request.replyPage(table(query), page, null);
    }

    private static void export(ApiRequest request) throws IOException {
        GenerateQuery query = query(request);
        Stream<NewSentence> made = request.index().generate(query); // A bad query is refused before the reply begins.
        request.export("new-sentences", table(query), () -> made);
    }

    private static GenerateQuery query(ApiRequest request) {
        return QUERY.read(request.parameters).withEdits(EditParameters.WITH_PHENOMENON.read(request.parameters));
    }

    private static Table<NewSentence> table(GenerateQuery query) {
        return query.translated() ? Tables.TRANSLATED_NEW_SENTENCE : Tables.NEW_SENTENCE;
    }
}
