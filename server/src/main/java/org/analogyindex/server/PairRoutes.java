package org.analogyindex.server;

import static org.analogyindex.server.CommonParameters.LIMIT;
import static org.analogyindex.server.CommonParameters.OFFSET;
import static org.analogyindex.server.CommonParameters.TRANSLATIONS;
import static org.analogyindex.server.RequestPool.LISTING;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.util.List;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.parameter.EditParameters;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.MinimalPair;
import org.analogyindex.searcher.result.Page;
import org.analogyindex.server.Route.Shape;
import org.jspecify.annotations.Nullable;

/** The routes that list minimal pairs and their edits. */
final class PairRoutes {
    static final List<Route> ALL = List.of(
            Route.get(
                            "pairs",
                            LISTING,
                            "Lists the pairs of an edit or a pattern, each once\nIt needs edit, adds or removes.")
                    .takes(EditParameters.QUERY)
                    .takes(TRANSLATIONS, OFFSET, LIMIT)
                    .gives(new Route.Reply(Shape.PAGE, MinimalPair.class, AboutPairs.class), PairRoutes::pairs),
            Route.get("edits", LISTING, "Lists edits with their numbers of pairs, the commonest first")
                    .takes(EditParameters.QUERY)
                    .takes(OFFSET, LIMIT)
                    .gives(new Route.Reply(Shape.PAGE, EditCount.class, AboutEdits.class), PairRoutes::edits),
            Route.get("export/pairs", RequestPool.EXPORT, "Streams all that /api/pairs lists")
                    .takes(EditParameters.QUERY)
                    .takes(TRANSLATIONS)
                    .gives(Shape.EXPORT, MinimalPair.class, PairRoutes::exportPairs),
            Route.get("export/edits", RequestPool.EXPORT, "Streams all that /api/edits lists")
                    .takes(EditParameters.QUERY)
                    .gives(Shape.EXPORT, EditCount.class, PairRoutes::exportEdits));

    /**
     * The further keys of a page of pairs.
     *
     * @param total the pairs on all pages
     */
    record AboutPairs(
            int total,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Suggestion suggestion) {}

    record AboutEdits(
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Suggestion suggestion) {}

    /** If nothing matches, the parameters of the nearest query that does. */
    record Suggestion(List<String> adds, List<String> edit, List<String> removes) {}

    private PairRoutes() {}

    private static void pairs(ApiRequest request) throws IOException {
        List<MinimalPair> all = request.index().pairs(query(request));
        int offset = request.parameters.get(OFFSET);
        int from = Math.min(offset, all.size());
        int to = from + Math.min(request.parameters.get(LIMIT), all.size() - from);
        Page<MinimalPair> page =
                new Page<>(offset, List.copyOf(all.subList(from, to)), to < all.size(), request.mask());
        request.replyPage(
                pairTable(request), page, new AboutPairs(all.size(), all.isEmpty() ? suggestion(request) : null));
    }

    private static void edits(ApiRequest request) throws IOException {
        AnalogyIndex index = request.index();
        Page<EditCount> page = Page.of(
                () -> index.edits(query(request)),
                request.parameters.get(OFFSET),
                request.parameters.get(LIMIT),
                request.mask());
        boolean matchesNothing = page.items().isEmpty() && page.offset() == 0;
        request.replyPage(Tables.EDIT, page, new AboutEdits(matchesNothing ? suggestion(request) : null));
    }

    private static void exportPairs(ApiRequest request) throws IOException {
        request.export("pairs", pairTable(request), request.index().pairs(query(request))::stream);
    }

    private static void exportEdits(ApiRequest request) throws IOException {
        AnalogyIndex index = request.index();
        request.export("edits", Tables.EDIT, () -> index.edits(query(request)));
    }

    private static EditQuery query(ApiRequest request) {
        return EditParameters.QUERY.read(request.parameters);
    }

    private static Table<MinimalPair> pairTable(ApiRequest request) {
        return request.parameters.get(TRANSLATIONS) ? Tables.TRANSLATED_PAIR : Tables.PAIR;
    }

    private static @Nullable Suggestion suggestion(ApiRequest request) throws IOException {
        return request.index()
                .suggest(query(request))
                .map(near -> new Suggestion(near.adds(), near.edits(), near.removes()))
                .orElse(null);
    }
}
