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
 * and a katakana run are each a word. The scripts without spaces that this standard leaves whole are cut further, and so
 * are {@linkplain Elision elisions}. Lucene drops what stands between words, so each code point there, other than a
 * space, is put back as a token of its own.
 */
final class WordSplitter implements Splitter {
    private static final String UNICODE = "unicode";
    private static final String THAI = "thai";
    private static final String UNCUT_RUN = StandardTokenizer.TOKEN_TYPES[StandardTokenizer.SOUTHEAST_ASIAN];
    private static final char FIRST_THAI = 0x0E00;
    private static final char FIRST_LAO = 0x0E80;

    private static final Analyzer ANALYZER = new Analyzer(Analyzer.PER_FIELD_REUSE_STRATEGY) {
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

    private final LanguageRules rules;

    WordSplitter(LanguageRules rules) {
        this.rules = rules;
    }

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
        try (TokenStream stream = ANALYZER.tokenStream(field, text)) {
            OffsetAttribute offset = stream.addAttribute(OffsetAttribute.class);
            TypeAttribute type = stream.addAttribute(TypeAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                addMarks(text, done, offset.startOffset(), tokens);
                done = offset.endOffset();
                String word = text.substring(offset.startOffset(), done);
                if (type.type().equals(UNCUT_RUN) && (rules == LanguageRules.FORMAT_1 || isThai(word))) {
                    split(THAI, word, tokens);
                } else if (rules == LanguageRules.FORMAT_1) {
                    tokens.add(word);
                } else if (type.type().equals(UNCUT_RUN) && word.charAt(0) < FIRST_LAO) {
                    UnspacedScripts.addWords(word, tokens); // Thai, running on into another script
                } else {
                    addWord(word, tokens);
                }
            }
            stream.end();
        }
        addMarks(text, done, text.length(), tokens);
    }

    private static boolean isThai(String run) {
        return run.chars().allMatch(c -> (c >= FIRST_THAI && c < FIRST_LAO) || Joiners.isJoiner((char) c));
    }

    private void addWord(String word, List<String> tokens) {
        if (word.charAt(0) < FIRST_THAI) {
            if (rules == LanguageRules.GENERAL) {
                Elision.addWord(word, tokens);
            } else {
                tokens.add(word);
            }
            return;
        }
        switch (Character.UnicodeScript.of(word.codePointAt(0))) {
            case KHMER, LAO, MYANMAR -> UnspacedScripts.addWords(word, tokens);
            case BALINESE, JAVANESE, NEW_TAI_LUE, TAI_THAM, YI -> UnspacedScripts.addGraphemes(word, tokens);
            default -> tokens.add(word);
        }
    }

    private void addMarks(String text, int from, int to, List<String> tokens) {
        for (int i = from; i < to; ) {
            int point = text.codePointAt(i);
            boolean endsElidedWord = point == '\''
                    && i == from
                    && i > 0
                    && rules == LanguageRules.GENERAL
                    && Elision.joinApostrophe(tokens);
            if (point != ' ' && !endsElidedWord) {
                tokens.add(PlainSplitters.letter(point));
            }
            i += Character.charCount(point);
        }
    }
}
