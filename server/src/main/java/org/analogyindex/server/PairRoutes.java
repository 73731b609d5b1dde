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
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.pairs.PairList;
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
                            "Lists the pairs of an edit or a pattern, each once\nIt needs phenomenon, of, edit, adds or removes.")
                    .takes(EditParameters.PAIRS)
                    .takes(TRANSLATIONS, OFFSET, LIMIT)
                    .gives(new Route.Reply(Shape.PAGE, MinimalPair.class, AboutPairs.class), PairRoutes::pairs),
            Route.get("edits", LISTING, "Lists edits with their numbers of pairs, the commonest first")
                    .takes(EditParameters.PAIRS)
                    .takes(OFFSET, LIMIT)
                    .gives(new Route.Reply(Shape.PAGE, EditCount.class, AboutEdits.class), PairRoutes::edits),
            Route.get("export/pairs", RequestPool.EXPORT, "Streams all that /api/pairs lists")
                    .takes(EditParameters.PAIRS)
                    .takes(TRANSLATIONS)
                    .gives(Shape.EXPORT, MinimalPair.class, PairRoutes::exportPairs),
            Route.get("export/edits", RequestPool.EXPORT, "Streams all that /api/edits lists")
                    .takes(EditParameters.PAIRS)
                    .gives(Shape.EXPORT, EditCount.class, PairRoutes::exportEdits));

    /**
     * The further keys of a page of pairs.
     *
     * @param total the pairs on all pages; null before the last page of a phenomenon or a very wide query on a large corpus
     */
    record AboutPairs(
            @Nullable Integer total,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Suggestion suggestion) {}

    record AboutEdits(
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Suggestion suggestion) {}

    /** If nothing matches, the parameters of the nearest query that does. */
    record Suggestion(List<String> adds, List<String> edit, List<String> removes) {}

    private PairRoutes() {}

    private static void pairs(ApiRequest request) throws IOException {
        PairList all = StoredIndex.of(request.index()).pairs(query(request));
        int offset = request.parameters.get(OFFSET);
        int limit = request.parameters.get(LIMIT);
        long end = (long) offset + limit;
        Page<MinimalPair> page = new Page<>(offset, all.rows(offset, limit).toList(), all.has(end), request.mask());
        request.replyPage(
                pairTable(request),
                page,
                new AboutPairs(all.sizeIfKnownBy(end), all.isEmpty() ? suggestion(request) : null));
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
        request.export("pairs", pairTable(request), whole(request)::stream);
    }

    private static void exportEdits(ApiRequest request) throws IOException {
        AnalogyIndex index = request.index();
        if (query(request).hasPattern()) {
            whole(request);
        }
        request.export("edits", Tables.EDIT, () -> index.edits(query(request)));
    }

    /** Does the whole search, so that a query that is too wide is refused before its reply begins. */
    private static PairList whole(ApiRequest request) throws IOException {
        return StoredIndex.of(request.index()).pairs(query(request)).readUpTo(Integer.MAX_VALUE);
    }

    private static EditQuery query(ApiRequest request) {
        return EditParameters.PAIRS.read(request.parameters);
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
