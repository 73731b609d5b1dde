package org.analogyindex.indexer.internal.subword;

import static org.analogyindex.core.internal.tokens.SubwordModel.WORD_START;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The training text as its distinct chunks, laid end to end: the stretches of a word that are in one script and in the
 * alphabet. A word's first chunk begins with the word-start mark. Every piece lies within a chunk.
 */
final class WordChunks {
    /** The most characters in a piece, as in SentencePiece. */
    static final int LONGEST_PIECE = 16;

    /** The most characters in a chunk. It keeps the probability of a whole chunk within the range of a double. */
    static final int LONGEST_CHUNK = 32;

    /** The code point of each letter, commonest first. */
    final int[] alphabet;

    /** The letter at each position. */
    final int[] letters;

    /** The frequency of the chunk that holds each position. */
    final int[] weights;

    /** The position at which each chunk starts, and then the end of the last. */
    final int[] starts;

    /** What follows each chunk, as a {@link SubstringCount#follower}. */
    final int[] followers;

    private WordChunks(int[] alphabet, int[] letterOf, Map<String, SubstringCount> chunks) {
        this.alphabet = alphabet;
        int room = 0;
        for (String chunk : chunks.keySet()) {
            room += chunk.codePointCount(0, chunk.length());
        }
        letters = new int[room];
        weights = new int[room];
        starts = new int[chunks.size() + 1];
        followers = new int[chunks.size()];
        int done = 0;
        for (Map.Entry<String, SubstringCount> chunk : chunks.entrySet()) {
            starts[done + 1] = lay(chunk.getKey(), chunk.getValue().frequency, letterOf, starts[done]);
            followers[done++] = chunk.getValue().follower;
        }
    }

    private int lay(String chunk, int weight, int[] letterOf, int start) {
        int position = start;
        for (int i = 0; i < chunk.length(); position++) {
            int point = chunk.codePointAt(i);
            letters[position] = letterOf[point];
            weights[position] = weight;
            i += Character.charCount(point);
        }
        return position;
    }

    /** Cuts the words for a model of at most {@code size} pieces. */
    static WordChunks of(Map<String, SubstringCount> words, int size) {
        int[] alphabet = alphabet(words, size);
        int[] letterOf = new int[Character.MAX_CODE_POINT + 1];
        Arrays.fill(letterOf, -1);
        UnicodeScript[] scripts = new UnicodeScript[alphabet.length];
        for (int letter = 0; letter < alphabet.length; letter++) {
            letterOf[alphabet[letter]] = letter;
            scripts[letter] = script(alphabet[letter]);
        }
        Map<String, SubstringCount> chunks = new LinkedHashMap<>();
        for (Map.Entry<String, SubstringCount> word : words.entrySet()) {
            cut(WORD_START + word.getKey(), word.getValue(), letterOf, scripts, chunks);
        }
        return new WordChunks(alphabet, letterOf, chunks);
    }

    /**
     * Every character, if they fit. If not, the commonest take half of the room, which leaves half for longer pieces.
     * No text is lost by that: a character that a model lacks is a token of its own.
     */
    private static int[] alphabet(Map<String, SubstringCount> words, int size) {
        int[] frequency = new int[Character.MAX_CODE_POINT + 1];
        List<Integer> points = new ArrayList<>(List.of((int) WORD_START));
        frequency[WORD_START] = Integer.MAX_VALUE;
        for (Map.Entry<String, SubstringCount> word : words.entrySet()) {
            countCharacters(word.getKey(), word.getValue().frequency, frequency, points);
        }
        points.sort((x, y) -> frequency[x] != frequency[y] ? frequency[y] - frequency[x] : x - y);
        int[] alphabet = new int[points.size() <= size ? points.size() : size / 2];
        Arrays.setAll(alphabet, points::get);
        return alphabet;
    }

    private static void countCharacters(String word, int weight, int[] frequency, List<Integer> points) {
        for (int i = 0; i < word.length(); ) {
            int point = word.codePointAt(i);
            // A model can hold neither NUL nor half a surrogate pair.
            if (frequency[point] == 0 && point != 0 && Character.getType(point) != Character.SURROGATE) {
                points.add(point);
            }
            frequency[point] += weight;
            i += Character.charCount(point);
        }
    }

    /** A Japanese word mixes Han, kana and the long-vowel mark, so they count as one script. */
    private static UnicodeScript script(int point) {
        UnicodeScript script = UnicodeScript.of(point);
        return script == UnicodeScript.HIRAGANA || script == UnicodeScript.KATAKANA || point == 'ー'
                ? UnicodeScript.HAN
                : script;
    }

    private static void cut(
            String word,
            SubstringCount counts,
            int[] letterOf,
            UnicodeScript[] scripts,
            Map<String, SubstringCount> chunks) {
        // The word-start mark and combining marks go with any script.
        UnicodeScript current = UnicodeScript.INHERITED;
        int start = 0;
        int length = 1;
        for (int i = 1; i < word.length(); ) {
            int point = word.codePointAt(i);
            int next = i + Character.charCount(point);
            int letter = letterOf[point];
            UnicodeScript script = letter < 0 || scripts[letter] == UnicodeScript.INHERITED ? current : scripts[letter];
            if (letter < 0 || length == LONGEST_CHUNK || (script != current && current != UnicodeScript.INHERITED)) {
                add(word.substring(start, i), counts.frequency, point, chunks);
                start = letter < 0 ? next : i;
                length = 0;
            }
            length += letter < 0 ? 0 : 1;
            current = script;
            i = next;
        }
        add(word.substring(start), counts.frequency, counts.follower, chunks);
    }

    private static void add(String chunk, int weight, int follower, Map<String, SubstringCount> chunks) {
        if (!chunk.isEmpty()) {
            chunks.computeIfAbsent(chunk, unseen -> new SubstringCount()).add(weight, follower);
        }
    }

    int count() {
        return starts.length - 1;
    }

    /** The text of so many letters from a position. */
    String text(int position, int length) {
        StringBuilder text = new StringBuilder();
        for (int i = position; i < position + length; i++) {
            text.appendCodePoint(alphabet[letters[i]]);
        }
        return text.toString();
    }
}
