package org.analogyindex.core.internal.tokens;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The {@code bpe} and {@code unigram} schemes: SentencePiece's pieces, except that each character that the model does
 * not know is a token of its own. A native call is slow beside a lookup, so where the model allows it each distinct
 * word is encoded once.
 */
final class SubwordSplitter implements Splitter {
    // The cache is bounded, since a server may be asked about new words for ever.
    private static final int CACHED_WORDS = 100_000;
    private static final int CACHED_WORD_LENGTH = 24;

    private final SentencePiece encoder;
    private final boolean wordByWord;
    private final Map<String, String> sharedPieces = new HashMap<>();
    private final Map<String, String[]> piecesOfWord = new ConcurrentHashMap<>();

    SubwordSplitter(SubwordModel model, byte[] file) {
        encoder = new SentencePiece(file);
        wordByWord = model.encodesWordByWord();
        for (SubwordModel.Piece piece : model.pieces()) {
            sharedPieces.put(piece.text(), piece.text());
        }
    }

    @Override
    public List<String> split(String normalized) {
        // SentencePiece drops a literal word-start mark from the end of a text, so it would from the end of each word.
        if (!wordByWord || normalized.indexOf(SubwordModel.WORD_START) >= 0) {
            return encode(normalized);
        }
        List<String> tokens = new ArrayList<>(normalized.length() / 2);
        for (String word : PlainSplitters.atSpaces(normalized)) {
            for (String piece : piecesOf(word)) {
                tokens.add(piece);
            }
        }
        return tokens;
    }

    private String[] piecesOf(String word) {
        String[] pieces = piecesOfWord.get(word);
        if (pieces == null) {
            pieces = encode(word).toArray(new String[0]);
            if (word.length() <= CACHED_WORD_LENGTH && piecesOfWord.size() < CACHED_WORDS) {
                piecesOfWord.put(word, pieces);
            }
        }
        return pieces;
    }

    private List<String> encode(String text) {
        List<String> tokens = new ArrayList<>();
        for (String piece : encoder.encode(text)) {
            String known = sharedPieces.get(piece);
            if (known != null) {
                tokens.add(known);
            } else {
                tokens.addAll(PlainSplitters.codePoints(piece));
            }
        }
        return tokens;
    }
}
