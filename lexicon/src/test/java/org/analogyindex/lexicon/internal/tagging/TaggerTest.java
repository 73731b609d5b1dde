package org.analogyindex.lexicon.internal.tagging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TaggerTest {
    private static final String KINDS = "ABC";

    /** Every choice is weighed with regular expressions. The sentences are short, so that no way is given up. */
    @Test
    void findsTheHeaviestChoice() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            List<WeightedPattern> patterns = new ArrayList<>();
            // So many patterns need several longs, and those that weigh nothing only move the others along.
            for (int i = 0; i < 40; i++) {
                patterns.add(WeightedPattern.parse(i % 5 == 0 ? random.nextInt(3) - 1 : 0, randomPattern(random)));
            }
            Tagger tagger = new Tagger(patterns);
            List<List<Tagger.Choice>> tokens = new ArrayList<>();
            List<String> all = List.of("");
            for (int token = 0; token < 5; token++) {
                int first = random.nextInt(KINDS.length());
                List<String> kinds = List.of(kind(first), kind(first + 1));
                tokens.add(kinds.stream()
                        .map(kind -> tagger.choice(List.of(Tagger.boundary(kind)), 0))
                        .toList());
                all = all.stream()
                        .flatMap(start -> kinds.stream().map(start::concat))
                        .toList();
            }
            String chosen = tagger.best(tokens).stream()
                    .map(choice -> choice.readings().get(0).pos())
                    .collect(Collectors.joining());
            int heaviest = all.stream()
                    .mapToInt(choice -> weight(patterns, choice))
                    .max()
                    .orElseThrow();
            assertThat(weight(patterns, chosen)).as("seed %d", seed).isEqualTo(heaviest);
        }
    }

    private static String kind(int number) {
        return String.valueOf(KINDS.charAt(number % KINDS.length()));
    }

    private static String randomPattern(Random random) {
        StringBuilder pattern = new StringBuilder(kind(random.nextInt(3)));
        for (int inner = random.nextInt(4); inner > 0; inner--) {
            pattern.append(' ')
                    .append(kind(random.nextInt(3)))
                    .append(List.of("", "?", "*", "+").get(random.nextInt(4)));
        }
        return pattern + " " + kind(random.nextInt(3));
    }

    private static int weight(List<WeightedPattern> patterns, String kinds) {
        int sum = 0;
        for (WeightedPattern pattern :
                patterns.stream().filter(each -> each.weight() != 0).toList()) {
            Pattern regex = Pattern.compile(pattern.items().stream()
                    .map(item -> item.test() + "{" + (item.optional() ? 0 : 1) + "," + (item.repeats() ? "" : 1) + "}")
                    .collect(Collectors.joining("", ".*", "")));
            for (int end = 1; end <= kinds.length(); end++) {
                sum += regex.matcher(kinds.substring(0, end)).matches() ? pattern.weight() : 0;
            }
        }
        return sum;
    }
}
