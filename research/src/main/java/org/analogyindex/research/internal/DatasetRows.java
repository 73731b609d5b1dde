package org.analogyindex.research.internal;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.analogyindex.research.dataset.Split;
import org.jspecify.annotations.Nullable;

/** The lines of a dataset's JSON Lines files. Texts are single-spaced. */
public final class DatasetRows {
    public static final String ANSWER = "answer";
    public static final String NEIGHBOUR = "neighbour";
    public static final String REORDERING = "reordering";

    private DatasetRows() {}

    public static String questionsFile(Split split) {
        return "questions/" + split + ".jsonl";
    }

    public static String choicesFile(Split split) {
        return "choices/" + split + ".jsonl";
    }

    /**
     * A text to encode.
     *
     * @param kind "corpus", or "reordering" for a distractor that the index lacks
     * @param sourceId the corpus's own id, if it has one
     */
    public record Sentence(
            String text,
            String id,
            Split split,
            String kind,
            @Nullable String sourceId) {}

    /** A question. D is the first of the answers, and the degree is that of its analogy, if it has one. */
    public record Question(
            String a,
            String b,
            String c,
            String d,
            List<String> answers,
            String id,
            @JsonProperty("a_id") String aId,
            @JsonProperty("b_id") String bId,
            @JsonProperty("c_id") String cId,
            List<String> answerIds,
            String edit,
            int cluster,
            @JsonSetter(nulls = Nulls.SET) @Nullable Integer degree) {}

    /**
     * The multiple-choice form of the question with the same id.
     *
     * @param kinds what each choice is: the answer, a neighbour or a reordering
     * @param label the place of the answer, from 0
     */
    public record Choice(
            String a,
            String b,
            String c,
            List<String> choices,
            int label,
            List<String> kinds,
            String id,
            List<String> choiceIds,
            String edit,
            int cluster,
            @JsonSetter(nulls = Nulls.SET) @Nullable Integer degree) {}
}
