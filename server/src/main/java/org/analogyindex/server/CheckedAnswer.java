package org.analogyindex.server;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.form.Truncation;
import org.analogyindex.searcher.result.Check;

/** The reply to a question, with the judgement of the caller's own D. As JSON, that is the further key {@code check}. */
record CheckedAnswer<T>(@JsonUnwrapped T reply, Check check) {
    /** The table of the reply, with a last row for the caller's D. Its {@code kind} is the verdict. */
    static <T> Table<CheckedAnswer<T>> table(Table<T> replies) {
        return new Table<CheckedAnswer<T>>(replies.header(), replies.tsvColumns(), both -> both.rows(replies))
                .truncatedWhen(
                        Truncation.BUDGET,
                        both -> both.check().cutShort()
                                || !replies.truncation(both.reply(), false).isEmpty());
    }

    private List<List<String>> rows(Table<T> replies) {
        List<String> judged = Tables.CHECK.rows().apply(check).get(0);
        List<List<String>> rows = new ArrayList<>(replies.rows().apply(reply));
        rows.add(replies.header().stream()
                .map(column -> Tables.CHECK.header().indexOf(column.equals("kind") ? "verdict" : column))
                .map(place -> place < 0 ? "" : judged.get(place))
                .toList());
        return rows;
    }
}
