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
        short[][] common = longestCommon(tokens, words);
        int firstToken = 0;
        int firstWord = 0;
        for (int token = 0, word = 0; token < tokens.size() && word < words.size(); ) {
            if (tokens.get(token).equals(words.get(word))) {
                offsets.place(firstToken, token, firstWord, word);
                offsets.place(token, token + 1, word, word + 1);
                firstToken = ++token;
                firstWord = ++word;
            } else if (common[token + 1][word] >= common[token][word + 1]) {
                token++;
            } else {
                word++;
            }
        }
        offsets.place(firstToken, tokens.size(), firstWord, words.size());
        return offsets.bounds;
    }

    /** At [i][j], the length of the longest common subsequence of x from i and y from j. */
    private static short[][] longestCommon(List<String> x, List<String> y) {
        short[][] common = new short[x.size() + 1][y.size() + 1];
        for (int i = x.size() - 1; i >= 0; i--) {
            for (int j = y.size() - 1; j >= 0; j--) {
                common[i][j] = (short)
                        (x.get(i).equals(y.get(j))
                                ? common[i + 1][j + 1] + 1
                                : Math.max(common[i + 1][j], common[i][j + 1]));
            }
        }
        return common;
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
