package org.analogyindex.server;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.jspecify.annotations.Nullable;

/** One request, as a route sees it: its question, the commit that it holds until it is closed, and ways to reply. */
final class ApiRequest implements Closeable {
    static final String JSON = "application/json";

    /** Names the commit that a reply came from, so that a client can tell whether its pages belong together. */
    static final String COMMIT_HEADER = "Index-Commit";

    /** Marks a reply that may lack results, since a table has no place to say so. */
    static final String CUT_SHORT_HEADER = "Cut-Short";

    private static final List<Format> FORMATS = List.of(Format.JSON, Format.JSONL, Format.TSV, Format.CSV);

    final Parameters parameters;
    final ServedIndexes indexes;
    private final Context context;
    private final Deadline deadline;
    private final Format format;
    private final List<String> sentenceNames = new ArrayList<>(4);
    private @Nullable String suspect;
    private @Nullable ServedCommit commit;

    ApiRequest(Context context, Parameters parameters, ServedIndexes indexes, Deadline deadline) {
        this.context = context;
        this.parameters = parameters;
        this.indexes = indexes;
        this.deadline = deadline;
        format = parameters.choice("format", FORMATS);
    }

    /** The index that the request names, at the same commit each time. */
    AnalogyIndex index() throws IOException {
        if (commit == null) {
            commit = indexes.named(parameters.optional("index")).acquire();
            context.header(COMMIT_HEADER, commit.id());
        }
        return commit.index();
    }

    /** A parameter that is a sentence. The searcher checks it, and {@link #blame} names it if it is at fault. */
    String sentence(String name) {
        String text = parameters.required(name);
        sentenceNames.add(name);
        return text;
    }

    @Nullable
    String optionalSentence(String name) {
        return parameters.optional(name) == null ? null : sentence(name);
    }

    /** Names the parameter to blame if the searcher refuses the question although its sentences are good. */
    void suspect(String name) {
        suspect = name;
    }

    /** Answers each item of the body, whose sentences stand under these keys. */
    <T> List<T> batch(List<String> keys, Function<List<String>, T> answer) throws IOException {
        List<List<String>> items =
                BatchBody.read(context, StoredIndex.of(index()).tokenizer(), keys);
        deadline.renew();
        List<T> answers = new ArrayList<>();
        for (List<String> item : items) {
            Deadline.check();
            answers.add(answer.apply(item));
        }
        return answers;
    }

    /** The fault for a question that the searcher refused. */
    ApiError blame(BadInputException refusal) throws IOException {
        for (String name : sentenceNames) {
            try {
                QueryContext.tokensOf(StoredIndex.of(index()).tokenizer(), parameters.required(name), name);
            } catch (BadInputException e) {
                return ApiError.ofLine(ApiError.Code.BAD_PARAMETER, name, e.getMessage());
            }
        }
        return ApiError.ofLine(
                suspect == null ? ApiError.Code.BAD_REQUEST : ApiError.Code.BAD_PARAMETER,
                suspect,
                refusal.getMessage());
    }

    /** Says in a header that the work budget ran out. */
    void markCutShort() {
        context.header(CUT_SHORT_HEADER, "true");
    }

    /** Replies with JSON. */
    void reply(Object value) throws IOException {
        send(Json.MAPPER.writeValueAsBytes(value));
    }

    /** Replies with one result, in the format asked for. */
    <T> void reply(Table<T> table, T result) throws IOException {
        reply(result, table, List.of(result));
    }

    /** Replies with a whole as JSON, or with its parts in any other format. */
    <T> void reply(Object whole, Table<T> table, List<T> parts) throws IOException {
        if (format == Format.JSON) {
            reply(whole);
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ResultWriter.of(format, table, true, bytes).writeAll(parts.iterator());
        send(bytes.toByteArray());
    }

    /** Streams a download. The time limit holds for each result, and the reader's pace does not count against it. */
    <T> void stream(String name, Table<T> table, Iterator<T> results) throws IOException {
        context.contentType(contentType());
        context.header("Content-Disposition", "attachment; filename=" + name + "." + format);
        OutputStream out = context.res().getOutputStream();
        ResultWriter<T> writer = ResultWriter.of(format, table, true, out);
        while (results.hasNext()) {
            writer.write(results.next());
            deadline.renew();
        }
        writer.finish();
        out.close();
    }

    // Javalin would write after the route has returned. Writing here keeps the request in its lane until it is done.
    private void send(byte[] bytes) throws IOException {
        context.contentType(contentType());
        context.res().setContentLength(bytes.length);
        context.res().getOutputStream().write(bytes);
    }

    private String contentType() {
        return switch (format) {
            case JSONL -> "application/x-ndjson";
            case TSV -> "text/tab-separated-values;charset=utf-8";
            case CSV -> "text/csv;charset=utf-8";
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
