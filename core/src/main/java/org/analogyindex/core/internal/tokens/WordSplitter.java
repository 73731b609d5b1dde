package org.analogyindex.core.internal.tokens;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.internal.Limits;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.th.ThaiTokenizer;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;

/**
 * The {@code word} scheme. A Lucene analyzer finds the Unicode words (UAX #29), in which a Han or hiragana character
 * and a katakana run are each a word; Thai, which that standard leaves whole, is cut by dictionary. Lucene drops what
 * stands between words, so each code point there, other than a space, is put back as a token of its own.
 */
final class WordSplitter implements Splitter {
    static final WordSplitter INSTANCE = new WordSplitter();

    private static final String UNICODE = "unicode";
    private static final String THAI = "thai";
    private static final String UNCUT_RUN = StandardTokenizer.TOKEN_TYPES[StandardTokenizer.SOUTHEAST_ASIAN];

    private final Analyzer analyzer = new Analyzer(Analyzer.PER_FIELD_REUSE_STRATEGY) {
        @Override
        protected TokenStreamComponents createComponents(String field) {
            if (field.equals(THAI)) {
                return new TokenStreamComponents(new ThaiTokenizer());
            }
            StandardTokenizer words = new StandardTokenizer();
            words.setMaxTokenLength(2 * Limits.SENTENCE_CHARACTERS);
            return new TokenStreamComponents(words);
        }
    };

    private WordSplitter() {}

    @Override
    public List<String> split(String normalized) {
        List<String> tokens = new ArrayList<>();
        try {
            split(UNICODE, normalized, tokens);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return tokens;
    }

    private void split(String field, String text, List<String> tokens) throws IOException {
        int done = 0;
        try (TokenStream stream = analyzer.tokenStream(field, text)) {
            OffsetAttribute offset = stream.addAttribute(OffsetAttribute.class);
            TypeAttribute type = stream.addAttribute(TypeAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                addMarks(text, done, offset.startOffset(), tokens);
                done = offset.endOffset();
                String word = text.substring(offset.startOffset(), done);
                if (type.type().equals(UNCUT_RUN)) {
                    split(THAI, word, tokens);
                } else {
                    tokens.add(word);
                }
            }
            stream.end();
        }
        addMarks(text, done, text.length(), tokens);
    }

    private static void addMarks(String text, int from, int to, List<String> tokens) {
        for (int i = from; i < to; ) {
            int point = text.codePointAt(i);
            if (point != ' ') {
                tokens.add(PlainSplitters.letter(point));
            }
            i += Character.charCount(point);
        }
    }
}
