package org.analogyindex.research.dataset;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.analogyindex.research.dataset.SplitRows.OpenRow;
import org.analogyindex.research.dataset.SplitRows.TextRow;
import org.analogyindex.research.internal.SplitFile;
import org.analogyindex.research.internal.report.DataCard;
import org.analogyindex.searcher.internal.output.Json;

/** The rows of a dataset in every format that has them, by the paths of their files. */
final class DatasetFiles {
    static final String SENTENCES = "sentences.jsonl";
    static final String CORPUS = "beir/corpus.jsonl";
    static final String QUERIES = "beir/queries.jsonl";
    private static final String TEXTS = "sentences.txt";

    private final Map<String, List<?>> rowsByFile = new LinkedHashMap<>();

    DatasetFiles(List<SplitRows> splits) {
        RetrievalRows retrieval = new RetrievalRows(splits);
        List<TextRow> texts =
                splits.stream().flatMap(rows -> rows.texts().stream()).toList();
        rowsByFile.put(SENTENCES, texts);
        rowsByFile.put(TEXTS, texts.stream().map(TextRow::text).toList());
        rowsByFile.put(CORPUS, retrieval.documents());
        rowsByFile.put(QUERIES, retrieval.queries());
        for (SplitRows rows : splits) {
            for (SplitFile file : SplitFile.values()) {
                rowsByFile.put(file.of(rows.split()), rowsOf(file, rows, retrieval));
            }
        }
        rowsByFile.put(HarnessTask.FILE, HarnessTask.lines(this));
    }

    private static List<?> rowsOf(SplitFile file, SplitRows rows, RetrievalRows retrieval) {
        return switch (file) {
            case TEXTS -> rows.texts().stream().map(TextRow::text).toList();
            case QUESTIONS -> rows.questions();
            case CHOICES -> rows.choices().toList();
            case REORDERINGS -> rows.reorderings();
            case TRIPLETS -> rows.triplets();
            case BARE_TRIPLETS ->
                rows.triplets().stream().map(SplitRows.TripletRow::bare).toList();
            case GENSIM -> gensimLines(rows.questions());
            case QRELS_TABLE -> qrelsLines(retrieval.judgements(rows.split()));
            case QRELS -> retrieval.judgements(rows.split());
            case SHORTLISTS -> retrieval.shortlists(rows.split());
        };
    }

    /** Every file that a dataset may have. */
    static List<String> names() {
        List<String> names =
                new ArrayList<>(List.of(DataCard.FILE, HarnessTask.FILE, SENTENCES, TEXTS, CORPUS, QUERIES));
        for (Split split : Split.values()) {
            Stream.of(SplitFile.values()).forEach(file -> names.add(file.of(split)));
        }
        return names;
    }

    boolean hasRows(String name) {
        return count(name) > 0;
    }

    int count(String name) {
        return rowsByFile.getOrDefault(name, List.of()).size();
    }

    /** Fills an empty folder with the files that have rows. */
    void write(Path draft) throws IOException {
        for (Map.Entry<String, List<?>> file : rowsByFile.entrySet()) {
            if (hasRows(file.getKey())) {
                write(draft.resolve(file.getKey()), file.getValue());
            }
        }
    }

    /** The questions of an edit are one section. */
    private static List<String> gensimLines(List<OpenRow> questions) {
        List<String> lines = new ArrayList<>();
        int cluster = 0;
        for (OpenRow row : questions) {
            if (row.cluster() != cluster) {
                cluster = row.cluster();
                lines.add(": cluster-" + cluster);
            }
            lines.add(String.join(
                    " ", row.aId(), row.bId(), row.cId(), row.answerIds().get(0)));
        }
        return lines;
    }

    private static List<String> qrelsLines(List<RetrievalRows.Judgement> judgements) {
        return Stream.concat(
                        Stream.of("query-id\tcorpus-id\tscore"),
                        judgements.stream().map(row -> row.query() + "\t" + row.document() + "\t" + row.score()))
                .toList();
    }

    /** Writes one row a line: a string as it is, and anything else as JSON. */
    private static void write(Path file, List<?> rows) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        try (Writer out = Files.newBufferedWriter(file)) {
            for (Object row : rows) {
                out.write(row instanceof String line ? line : Json.MAPPER.writeValueAsString(row));
                out.write('\n');
            }
        }
    }
}
