package org.analogyindex.core.internal.tokens;

import java.util.List;

/**
 * Finds where the tokens of an analysis, such as lemmas, stand in their text. Tokens that the text has unchanged are
 * anchors. Between two anchors, the tokens pair off if they are as many. If not, as when {@code do not} stands for {@code
 * don't}, the first takes a lone word of the text, and the others get no width.
 */
final class AnalysisOffsets {
    private final int[] boundsOfWords;
    private final int[] bounds;

    private AnalysisOffsets(int[] boundsOfWords, int tokens) {
        this.boundsOfWords = boundsOfWords;
        bounds = new int[2 * tokens];
    }

    /** The bounds of an analysis's tokens, given the text's own tokens and their bounds. See {@link Tokenizer#locate}. */
    static int[] locate(List<String> tokens, List<String> words, int[] boundsOfWords) {
        if (tokens.size() == words.size()) {
            return boundsOfWords;
        }
        AnalysisOffsets offsets = new AnalysisOffsets(boundsOfWords, tokens.size());
        Alignment alignment = Alignment.of(tokens, words);
        int firstToken = 0;
        int firstWord = 0;
        for (int token; (token = alignment.deleted().nextClearBit(firstToken)) < tokens.size(); ) {
            int word = alignment.inserted().nextClearBit(firstWord);
            offsets.place(firstToken, token, firstWord, word);
            offsets.place(token, token + 1, word, word + 1);
            firstToken = token + 1;
            firstWord = word + 1;
        }
        offsets.place(firstToken, tokens.size(), firstWord, words.size());
        return offsets.bounds;
    }

    /** Places a run of tokens on a run of words. Each run is given by its start, and the position after its end. */
    private void place(int firstToken, int endOfTokens, int firstWord, int endOfWords) {
        int words = endOfWords - firstWord;
        int paired = words == 1 || words == endOfTokens - firstToken ? words : 0;
        for (int token = firstToken; token < endOfTokens; token++) {
            if (token - firstToken < paired) {
                System.arraycopy(boundsOfWords, 2 * (firstWord + token - firstToken), bounds, 2 * token, 2);
            } else if (token > 0) {
                bounds[2 * token] = bounds[2 * token - 1];
                bounds[2 * token + 1] = bounds[2 * token - 1];
            }
        }
    }
}
