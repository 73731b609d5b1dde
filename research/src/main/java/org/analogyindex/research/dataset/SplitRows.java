package org.analogyindex.research.dataset;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.research.internal.ChoiceKind;
import org.analogyindex.research.internal.grammar.Contrast;
import org.analogyindex.store.internal.vectors.TextIds;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one split's JSON Lines files. Texts are single-spaced.
 *
 * @param questions the open questions, with those of one edit together
 * @param groups the multiple-choice questions, by their group
 */
record SplitRows(
        Split split,
        List<TextRow> texts,
        List<OpenRow> questions,
        List<List<ChoiceRow>> groups,
        List<ChoiceRow> reorderings,
        List<TripletRow> triplets) {

    /**
     * A text to encode.
     *
     * @param kind "corpus", "translation", "made" for an A, B or C that the lexicon wrote, or "reordering" for a distractor that the index lacks
     * @param sourceId the corpus's own id, if it has one
     */
    record TextRow(
            String text,
            String id,
            Split split,
            String kind,
            @Nullable String sourceId) {}

    /** An open question. D is the first of the answers, the cluster numbers the edit, and the degree may be unknown. */
    record OpenRow(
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
            @Nullable Integer degree,
            String phenomenon) {}

    /**
     * A multiple-choice question. Its id is that of the open question with the same A, B and C.
     *
     * @param label the place of the answer, from 0
     * @param group null among reorderings
     * @param source in a dataset of meaning, the indexed A, B, C and D, to which the edit and degree belong
     * @param contrast in a dataset of grammar, the term in which the questions of the group differ
     */
    record ChoiceRow(
            String a,
            String b,
            String c,
            List<String> choices,
            int label,
            List<ChoiceKind> kinds,
            String id,
            List<String> choiceIds,
            String edit,
            int cluster,
            @Nullable Integer degree,
            String phenomenon,
            @Nullable Integer group,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<String> source,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Contrast contrast) {}

    record TripletRow(String anchor, String positive, String negative, String phenomenon) {
        BareTriplet bare() {
            return new BareTriplet(anchor, positive, negative);
        }
    }

    /** sentence-transformers takes every column for a text to encode, whatever its name. */
    record BareTriplet(String anchor, String positive, String negative) {}

    static String questionId(String a, String b, String c) {
        String ids = String.join(" ", TextIds.written(a), TextIds.written(b), TextIds.written(c));
        return "q" + TextIds.written(ids).substring(1);
    }

    Stream<ChoiceRow> choices() {
        return groups.stream().flatMap(List::stream);
    }
}
