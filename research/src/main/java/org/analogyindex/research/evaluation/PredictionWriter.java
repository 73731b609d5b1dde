package org.analogyindex.research.evaluation;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.research.internal.ranking.Ranks;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.searcher.internal.output.Json;

/** Writes JSON Lines: one row for each encoder, method and question, in that order. */
final class PredictionWriter {
    private final JsonGenerator json;
    private final TextNumbering texts;
    private final Map<Integer, String> known = new HashMap<>();

    private PredictionWriter(JsonGenerator json, TextNumbering texts) {
        this.json = json;
        this.texts = texts;
    }

    static void write(OutputStream out, List<NumberedQuestion> questions, List<EncoderRanks> rows, TextNumbering texts)
            throws IOException {
        try (JsonGenerator json = Json.MAPPER.createGenerator(out).setRootValueSeparator(null)) {
            PredictionWriter writer = new PredictionWriter(json, texts);
            for (EncoderRanks row : rows) {
                for (int i = 0; row.encoder() != null && i < questions.size(); i++) {
                    writer.write(row, i, questions.get(i));
                }
            }
        }
    }

    private void write(EncoderRanks row, int place, NumberedQuestion question) throws IOException {
        NumberedQuestion.Labels labels = question.labels();
        json.writeStartObject();
        json.writeStringField("encoder", row.encoder());
        json.writeStringField("method", row.ranks().method().toString());
        json.writeStringField("group", Objects.toString(labels.group(), "cluster " + labels.unit()));
        json.writeStringField("a", text(question.a()));
        json.writeStringField("b", text(question.b()));
        json.writeStringField("c", text(question.c()));
        json.writeStringField("d", text(question.d()));
        json.writeStringField("prediction", text(row.ranks().predictions()[place]));
        if (question.hasChoices()) {
            writeChoiceRanks(row.ranks(), place);
        } else {
            writeRank("rank_allowed", row.ranks().of(CandidateSet.ALLOWED)[place]);
            writeRank("rank_excluded", row.ranks().of(CandidateSet.EXCLUDED)[place]);
        }
        json.writeStringField("phenomenon", labels.phenomenon().get());
        json.writeEndObject();
        json.writeRaw('\n');
    }

    /** Only the choices compete, so the two ranks are one. */
    private void writeChoiceRanks(Ranks ranks, int place) throws IOException {
        CandidateSet rivals = ranks.sets().stream()
                .filter(set -> ranks.of(set)[place] > 0)
                .findFirst()
                .orElseThrow();
        writeRank("rank_allowed", ranks.of(rivals)[place]);
        writeRank("rank_excluded", ranks.of(rivals)[place]);
        json.writeNumberField("ties", ranks.ties(rivals)[place]);
        json.writeStringField("among", rivals.among);
    }

    private void writeRank(String key, int rank) throws IOException {
        if (rank == Ranks.EXCLUDED_ANSWER) {
            json.writeNullField(key);
        } else {
            json.writeNumberField(key, rank);
        }
    }

    private String text(int id) {
        return known.computeIfAbsent(id, texts::text);
    }
}
