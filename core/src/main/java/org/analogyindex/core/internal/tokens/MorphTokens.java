package org.analogyindex.core.internal.tokens;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The tokens of the morph scheme: for each word its lemma, and then each of its tags. */
final class MorphTokens {
    private MorphTokens() {}

    static List<String> of(String morphology, Tokenizer tokenizer) {
        List<String> tokens = new ArrayList<>();
        for (TaggedWord word : TaggedWord.allOf(morphology)) {
            if (!word.isContraction()) {
                // A token with a space in it could not be told from two in the label of an edit.
                String lemma = tokenizer.normalize(word.lemma()).replace(' ', '_');
                tokens.add(lemma.isEmpty() ? "_" : lemma);
                tokens.addAll(word.eachTag());
            }
        }
        return tokens;
    }

    /** Each lemma stands on its word, and the tags have no width. It takes the text's own tokens, and their bounds. */
    static int[] locate(String morphology, List<String> written, int[] boundsOfWritten, Tokenizer tokenizer) {
        List<TaggedWord> words = TaggedWord.allOf(morphology);
        words.removeIf(TaggedWord::isContraction);
        List<String> forms =
                words.stream().map(word -> tokenizer.normalize(word.form())).toList();
        int[] ofWords = words.size() == 1 && !written.isEmpty()
                ? new int[] {boundsOfWritten[0], boundsOfWritten[boundsOfWritten.length - 1]}
                : AnalysisOffsets.locate(forms, written, boundsOfWritten);
        IntStream.Builder bounds = IntStream.builder();
        for (int i = 0; i < words.size(); i++) {
            int end = ofWords[2 * i + 1];
            bounds.add(ofWords[2 * i]).add(end);
            words.get(i).eachTag().forEach(tag -> bounds.add(end).add(end));
        }
        return bounds.build().toArray();
    }
}
