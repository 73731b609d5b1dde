package org.analogyindex.server;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.form.Truncation;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.searcher.result.Page;
import org.jspecify.annotations.Nullable;

/** One request, as a route sees it: its question, the commit that it holds until it is closed, and ways to reply. */
final class ApiRequest implements Closeable {
    static final String JSON = "application/json";

    /** Names the commit that a reply came from, so that a client can tell whether its pages belong together. */
    static final String COMMIT_HEADER = "Index-Commit";

    /** Gives the reasons why a reply is not whole, if it is not. */
    static final String TRUNCATED_HEADER = "Truncated";

    /** Is true where one of those reasons is a work budget. */
    static final String CUT_SHORT_HEADER = "Cut-Short";

    final Parameters parameters;
    final ServedIndexes indexes;
    final Format format;
    private final ServerOptions options;
    private final Context context;
    private final RequestWatchdog watchdog;

    /** What comes before the body: a byte-order mark, by which a spreadsheet knows that CSV is UTF-8, or nothing. */
    private final byte[] preamble;

    private @Nullable ServedCommit commit;

    private record WithKeys(
            @JsonUnwrapped Object page,
            @JsonUnwrapped @Nullable Object further) {}

    ApiRequest(
            Context context,
            Parameters parameters,
            ServedIndexes indexes,
            ServerOptions options,
            RequestWatchdog watchdog) {
        this.options = options;
        this.context = context;
        this.parameters = parameters;
        this.indexes = indexes;
        this.watchdog = watchdog;
        format = parameters.get(CommonParameters.FORMAT);
        preamble = (parameters.get(CommonParameters.BOM) && format == Format.CSV ? "\uFEFF" : "")
                .getBytes(StandardCharsets.UTF_8);
    }

    /** The index that the request names, at the same commit each time. */
    StoredIndex index() throws IOException {
        if (commit == null) {
            LiveIndex index = indexes.named(parameters.optional(CommonParameters.INDEX));
            context.attribute(ErrorReplies.INDEX_OPTION, index.option);
            commit = index.acquire();
            watchdog.header(COMMIT_HEADER, commit.id());
        }
        return commit.index();
    }

    Tokenizer tokenizer() throws IOException {
        return index().ids().tokenizer();
    }

    /** The mask under which the index matches sentences, if it has one. */
    @Nullable
    String mask() throws IOException {
        return index().statistics().settings().mask();
    }

    /** Reads each item of the body into the work that answers it. All are read, and so checked, before any is answered. */
    <T> List<T> batch(Function<BatchBody.Item, Supplier<T>> reader) throws IOException {
        List<Supplier<T>> questions =
                BatchBody.read(context, tokenizer()).stream().map(reader).toList();
        watchdog.start();
        List<T> answers = new ArrayList<>(Collections.nCopies(questions.size(), null));
        Parallel.run(Parallel.allCores(), questions.size(), () -> item -> {
            Deadline.check();
            answers.set(item, questions.get(item).get());
        });
        return answers;
    }

    /** The encoder that made a vector set of the index, if this server may run it. */
    @Nullable
    TextEncoder encoderOf(String vectors) throws IOException {
        TextEncoder.Identity identity = index().embeddings().madeBy(vectors);
        TextEncoder encoder = options.encoders().apply(identity).orElse(null);
        return encoder == null || identity.endpoint().isEmpty() ? encoder : new WatchedEndpoint(encoder);
    }

    /** Replies with JSON. */
    void reply(Object value) throws IOException {
        send(Json.MAPPER.writeValueAsBytes(value));
    }

    /** Replies with one result, in the format asked for. */
    <T> void reply(Table<T> table, T result) throws IOException {
        reply(table, new Page<>(0, List.of(result), false, null), items -> items.get(0));
    }

    /** Replies with several results, which as JSON are an array. */
    <T> void replyAll(Table<T> table, List<T> results) throws IOException {
        reply(table, new Page<>(0, results, false, null), items -> items);
    }

    /** Replies with a page of a listing, which as JSON also has the keys of the record {@code further}. */
    <T> void replyPage(Table<T> table, Page<T> page, @Nullable Object further) throws IOException {
        reply(table, page, items -> {
            Object marked = Json.marked(
                    new Page<>(page.offset(), items, page.more(), page.mask()),
                    Truncation.label(truncation(table, page)));
            return new WithKeys(marked, further);
        });
    }

    /** Marks what is not whole, both in the headers and in the body, since a saved file has no headers. */
    private <T> void reply(Table<T> table, Page<T> page, Function<List<Object>, Object> asJson) throws IOException {
        Set<Truncation> reasons = truncation(table, page);
        if (!reasons.isEmpty()) {
            watchdog.header(TRUNCATED_HEADER, Truncation.label(reasons));
        }
        if (reasons.contains(Truncation.BUDGET)) {
            watchdog.header(CUT_SHORT_HEADER, "true");
        }
        if (format == Format.JSON) {
            reply(asJson.apply(page.items().stream()
                    .map(item -> Json.marked(item, Truncation.label(table.truncation(item, false))))
                    .toList()));
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(preamble);
        if ((table.equals(Tables.FOUND) || table.equals(Tables.TRANSLATED_FOUND)) && parameters.has("limit")) {
            // As on the command line, the first N analogies that were asked for are plain TSV.
            ResultWriter.of(format, table, true, bytes).writeAll(page.items().iterator());
        } else {
            ResultWriter.writePage(format, table, page, bytes);
        }
        send(bytes.toByteArray());
    }

    private static <T> Set<Truncation> truncation(Table<T> table, Page<T> page) {
        Set<Truncation> reasons = page.more() ? EnumSet.of(Truncation.MORE) : EnumSet.noneOf(Truncation.class);
        page.items().forEach(item -> reasons.addAll(table.truncation(item, false)));
        return reasons;
    }

    /** Streams a download, whose results must be the same each time that they are asked for. */
    <T> void export(String name, Table<T> table, Supplier<Stream<T>> results) throws IOException {
        context.contentType(contentType());
        context.header("Content-Disposition", "attachment; filename=" + name + "." + format);
        StreamedReply.send(context, out -> {
            try (Stream<T> each = results.get()) {
                if (preamble.length > 0) {
                    out.write(preamble);
                }
                ResultWriter.of(format, table, true, out).writeAll(each.iterator());
            }
        });
    }

    // Javalin would write after the route has returned. Writing here keeps the request in its pool until it is done.
    private void send(byte[] bytes) throws IOException {
        if (watchdog.cancelTimer()) {
            context.contentType(contentType());
            context.res().setContentLength(bytes.length);
            context.res().getOutputStream().write(bytes);
        }
    }

    private String contentType() {
        return mediaType(format) + (format == Format.TSV || format == Format.CSV ? ";charset=utf-8" : "");
    }

    static String mediaType(Format format) {
        return switch (format) {
            case JSONL -> "application/x-ndjson";
            case TSV -> "text/tab-separated-values";
            case CSV -> "text/csv";
            default -> JSON;
        };
    }

    @Override
    public void close() throws IOException {
        if (commit != null) {
            commit.release();
        }
    }
}
