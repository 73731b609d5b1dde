package org.analogyindex.research.dataset;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.research.internal.DatasetRows;
import org.analogyindex.research.internal.report.DataCard;
import org.analogyindex.searcher.internal.output.Json;
import org.apache.lucene.util.IOUtils;

/**
 * Writes each row in every format that has it. Every file is made, even if it stays empty, so that none is left over
 * from an earlier dataset in the same folder.
 */
final class DatasetFiles implements Closeable {

    private static final String SENTENCES = "sentences.jsonl";
    private static final String TEXTS = "sentences.txt";
    private static final String CORPUS = "beir/corpus.jsonl";
    private static final String QUERIES = "beir/queries.jsonl";

    private record Document(@JsonProperty("_id") String id, String title, String text) {}

    private record Query(@JsonProperty("_id") String id, String text) {}

    private final Path folder;
    private final Map<String, Writer> open = new HashMap<>();

    DatasetFiles(Path folder) {
        this.folder = folder;
    }

    /** Every file of a dataset. */
    static List<String> names() {
        List<String> names = new ArrayList<>(List.of(DataCard.FILE, SENTENCES, TEXTS, CORPUS, QUERIES));
        for (Split split : Split.values()) {
            names.addAll(List.of(
                    DatasetRows.questionsFile(split), DatasetRows.choicesFile(split), gensim(split), qrels(split)));
        }
        return names;
    }

    void start() {
        names().forEach(name -> write(name, ""));
        for (Split split : Split.values()) {
            write(qrels(split), "query-id\tcorpus-id\tscore\n");
        }
    }

    void sentence(DatasetRows.Sentence row) {
        json(SENTENCES, row);
        write(TEXTS, row.text() + "\n");
        if (!row.kind().equals(DatasetRows.REORDERING)) {
            json(CORPUS, new Document(row.id(), "", row.text()));
        }
    }

    /** Starts a cluster's questions, which are one section for gensim. */
    void cluster(Split split, int number) {
        write(gensim(split), ": cluster-" + number + "\n");
    }

    void question(Split split, DatasetRows.Question row) {
        json(DatasetRows.questionsFile(split), row);
        write(
                gensim(split),
                String.join(
                                " ",
                                row.aId(),
                                row.bId(),
                                row.cId(),
                                row.answerIds().get(0)) + "\n");
        json(QUERIES, new Query(row.id(), row.a() + " : " + row.b() + " :: " + row.c() + " : ?"));
        row.answerIds().forEach(answer -> write(qrels(split), row.id() + "\t" + answer + "\t1\n"));
    }

    void choice(Split split, DatasetRows.Choice row) {
        json(DatasetRows.choicesFile(split), row);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(open.values());
    }

    private static String gensim(Split split) {
        return "gensim/" + split + ".txt";
    }

    private static String qrels(Split split) {
        return "beir/qrels/" + split + ".tsv";
    }

    private void json(String name, Object row) {
        try {
            write(name, Json.MAPPER.writeValueAsString(row) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(String name, String text) {
        try {
            Writer writer = open.get(name);
            if (writer == null) {
                Path file = folder.resolve(name);
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
                writer = Files.newBufferedWriter(file);
                open.put(name, writer);
            }
            writer.write(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
