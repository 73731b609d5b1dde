package org.analogyindex.research.dataset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.store.internal.vectors.TextIds;

/**
 * Makes texts that have a sentence's tokens in another order, by swapping two of its words where they stand. Spacing
 * and punctuation stay, and so does a capitalised first word if others will do, so that the look gives nothing away.
 */
record Reorderings(Tokenizer tokenizer, long seed) {
    private static final int WANTED = 4;
    private static final int ATTEMPTS = 24;

    /** A few, always the same for one text and seed, no two with the same tokens. There may be none. */
    List<String> of(String sentence) {
        String text = Normalization.singleSpaced(sentence);
        Random random = new Random(TextIds.of(text) + seed);
        Map<List<String>, String> found = new LinkedHashMap<>();
        found.put(tokenizer.tokens(text), text);
        Tokenizer words = tokenizer.scheme() == Scheme.SPACE ? tokenizer : Tokenizer.of(Scheme.WORD, true);
        int[] bounds = words.locate(text);
        addSwaps(text, bounds, Character.isUpperCase(text.codePointAt(0)) ? 1 : 0, random, found);
        if (found.size() == 1) {
            addSwaps(text, bounds, 0, random, found);
        }
        if (found.size() == 1) { // A single word can still have its characters or pieces swapped.
            addSwaps(text, tokenizer.locate(text), 0, random, found);
        }
        return found.values().stream().skip(1).toList();
    }

    private void addSwaps(String text, int[] bounds, int from, Random random, Map<List<String>, String> found) {
        int[] movable = IntStream.range(from, bounds.length / 2)
                .filter(i -> bounds[2 * i] < bounds[2 * i + 1])
                .filter(i -> text.substring(bounds[2 * i], bounds[2 * i + 1])
                        .codePoints()
                        .anyMatch(Character::isLetterOrDigit))
                .toArray();
        List<String> bag = bag(text);
        for (int attempt = 0; attempt < ATTEMPTS && movable.length > 1 && found.size() <= WANTED; attempt++) {
            int one = random.nextInt(movable.length);
            int other = (one + 1 + random.nextInt(movable.length - 1)) % movable.length;
            int i = 2 * movable[Math.min(one, other)];
            int j = 2 * movable[Math.max(one, other)];
            if (bounds[i + 1] <= bounds[j]) {
                String swapped = Normalization.singleSpaced(text.substring(0, bounds[i])
                        + text.substring(bounds[j], bounds[j + 1])
                        + text.substring(bounds[i + 1], bounds[j])
                        + text.substring(bounds[i], bounds[i + 1])
                        + text.substring(bounds[j + 1]));
                // Words that come to stand together may be split otherwise.
                if (bag(swapped).equals(bag)) {
                    found.putIfAbsent(tokenizer.tokens(swapped), swapped);
                }
            }
        }
    }

    private List<String> bag(String text) {
        List<String> tokens = new ArrayList<>(tokenizer.unmaskedTokens(text));
        Collections.sort(tokens);
        return tokens;
    }
}
