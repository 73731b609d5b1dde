package org.analogyindex.research.dataset;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.analogyindex.research.dataset.SplitRows.OpenRow;
import org.analogyindex.research.dataset.SplitRows.TextRow;
import org.analogyindex.research.internal.DatasetRows;
import org.analogyindex.research.internal.report.DataCard;
import org.analogyindex.searcher.internal.output.Json;

/**
 * Writes the rows in every format that has them. A file with no rows is written only in place of an earlier one, so
 * that nothing is left over from another dataset in the same folder.
 *
 * @param draft the empty folder to fill
 * @param target the folder whose files those will replace
 */
record DatasetFiles(Path draft, Path target) {
    static final String SENTENCES = "sentences.jsonl";
    static final String CORPUS = "beir/corpus.jsonl";
    static final String QUERIES = "beir/queries.jsonl";
    private static final String TEXTS = "sentences.txt";

    /** Every file that a dataset may have. */
    static List<String> names() {
        List<String> names = new ArrayList<>(List.of(DataCard.FILE, SENTENCES, TEXTS, CORPUS, QUERIES));
        for (Split split : Split.values()) {
            names.addAll(List.of(
                    texts(split),
                    DatasetRows.questionsFile(split),
                    DatasetRows.choicesFile(split),
                    DatasetRows.reorderingsFile(split),
                    gensim(split),
                    qrelsTable(split),
                    qrels(split),
                    shortlists(split)));
        }
        return names;
    }

    static String qrels(Split split) {
        return "beir/qrels/" + split + ".jsonl";
    }

    static String shortlists(Split split) {
        return "beir/top_ranked/" + split + ".jsonl";
    }

    private static String qrelsTable(Split split) {
        return "beir/qrels/" + split + ".tsv";
    }

    private static String texts(Split split) {
        return "sentences/" + split + ".txt";
    }

    private static String gensim(Split split) {
        return "gensim/" + split + ".txt";
    }

    void write(List<SplitRows> splits, RetrievalRows retrieval) throws IOException {
        List<TextRow> texts =
                splits.stream().flatMap(rows -> rows.texts().stream()).toList();
        write(SENTENCES, texts);
        write(TEXTS, texts.stream().map(TextRow::text).toList());
        write(CORPUS, retrieval.documents());
        write(QUERIES, retrieval.queries());
        for (SplitRows rows : splits) {
            Split split = rows.split();
            write(texts(split), rows.texts().stream().map(TextRow::text).toList());
            write(DatasetRows.questionsFile(split), rows.questions());
            write(DatasetRows.choicesFile(split), rows.choices().toList());
            write(DatasetRows.reorderingsFile(split), rows.reorderings());
            write(gensim(split), gensimLines(rows.questions()));
            write(qrels(split), retrieval.judgements(split));
            write(qrelsTable(split), qrelsLines(retrieval.judgements(split)));
            write(shortlists(split), retrieval.shortlists(split));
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
    private void write(String name, List<?> rows) throws IOException {
        if (rows.isEmpty() && !Files.exists(target.resolve(name))) {
            return;
        }
        Path file = draft.resolve(name);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        try (Writer out = Files.newBufferedWriter(file)) {
            for (Object row : rows) {
                out.write(row instanceof String line ? line : Json.MAPPER.writeValueAsString(row));
                out.write('\n');
            }
        }
    }
}
