package org.analogyindex.server;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.MinimalPair;
import org.analogyindex.searcher.result.Page;

/** The routes that list minimal pairs and their edits. */
final class PairRoutes {
    private PairRoutes() {}

    static void pairs(ApiRequest request) throws IOException {
        AnalogyIndex index = request.index();
        EditQuery query = query(request.parameters);
        Table<MinimalPair> table = pairTable(request);
        int offset = request.parameters.offset();
        int limit = request.parameters.limit("limit");
        List<MinimalPair> all = index.pairs(query);
        int from = Math.min(offset, all.size());
        int to = from + Math.min(limit, all.size() - from);
        Page<MinimalPair> page = new Page<>(
                offset,
                List.copyOf(all.subList(from, to)),
                to < all.size(),
                request.tokenizer().maskRule());
        Map<String, Object> further = new LinkedHashMap<>(Map.of("total", all.size()));
        further.putAll(all.isEmpty() ? suggestion(index, query) : Map.of());
        request.replyPage(table, page, further);
    }

    static void edits(ApiRequest request) throws IOException {
        AnalogyIndex index = request.index();
        EditQuery query = query(request.parameters);
        Page<EditCount> page = Page.of(
                () -> index.edits(query),
                request.parameters.offset(),
                request.parameters.limit("limit"),
                request.tokenizer().maskRule());
        boolean matchesNothing = page.items().isEmpty() && page.offset() == 0;
        request.replyPage(Tables.EDIT, page, matchesNothing ? suggestion(index, query) : Map.of());
    }

    static void exportPairs(ApiRequest request) throws IOException {
        request.export("pairs", pairTable(request), request.index().pairs(query(request.parameters))::stream);
    }

    static void exportEdits(ApiRequest request) throws IOException {
        AnalogyIndex index = request.index();
        EditQuery query = query(request.parameters);
        request.export("edits", Tables.EDIT, () -> index.edits(query));
    }

    private static EditQuery query(Parameters given) {
        return new EditQuery(
                given.all("edit"),
                given.all("adds"),
                given.all("removes"),
                given.integer("max_tokens", Integer.MAX_VALUE, 1, Integer.MAX_VALUE),
                !given.flag("no_punctuation"));
    }

    private static Table<MinimalPair> pairTable(ApiRequest request) {
        return request.parameters.flag("translations") ? Tables.TRANSLATED_PAIR : Tables.PAIR;
    }

    /** The key {@code suggestion}, with the parameters of the nearest query that matches, if there is one. */
    private static Map<String, Object> suggestion(AnalogyIndex index, EditQuery query) {
        return index.suggest(query)
                .map(near -> Map.<String, Object>of(
                        "suggestion",
                        new TreeMap<>(Map.of("edit", near.edits(), "adds", near.adds(), "removes", near.removes()))))
                .orElse(Map.of());
    }
}
