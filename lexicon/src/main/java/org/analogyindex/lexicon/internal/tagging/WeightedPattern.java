package org.analogyindex.lexicon.internal.tagging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.WordTest;

/** A run of readings that adds its weight, which may be negative, at each word where it ends. */
public record WeightedPattern(int weight, List<Item> items) {
    /**
     * One place in a pattern. The first and the last are never optional.
     *
     * @param test a {@link WordTest}, in which {@code ^} and {@code $} are the start and the end of the sentence
     */
    public record Item(String test, boolean optional, boolean repeats) {}

    /** Reads tests between spaces, each of which may end in {@code ?}, {@code *} or {@code +}. */
    public static WeightedPattern parse(int weight, String pattern) {
        List<Item> items = new ArrayList<>();
        for (String item : LanguageData.wordsOf(pattern)) {
            char last = item.charAt(item.length() - 1);
            boolean optional = last == '?' || last == '*';
            boolean repeats = last == '+' || last == '*';
            items.add(new Item(optional || repeats ? item.substring(0, item.length() - 1) : item, optional, repeats));
        }
        return new WeightedPattern(weight, items);
    }

    /** The patterns of the {@code weight} and {@code clash} lines of a language. */
    public static List<WeightedPattern> allOf(LanguageData data) {
        List<WeightedPattern> patterns = new ArrayList<>();
        for (LanguageData.Line line : data.all("weight")) {
            patterns.add(parse(Integer.parseInt(line.left()), line.right()));
        }
        Map<String, List<String>> values = new HashMap<>();
        data.all("values").forEach(line -> values.put(line.left(), line.rightWords()));
        for (LanguageData.Line line : data.all("clash")) {
            List<String> left = line.leftWords();
            WeightedPattern pattern = parse(Integer.parseInt(left.get(0)), line.right());
            for (String name : left.subList(1, left.size())) {
                for (String value : Objects.requireNonNull(values.get(name), name)) {
                    patterns.add(pattern.withEnds(name + "=" + value, name + "&!" + name + "=" + value));
                }
            }
        }
        return patterns;
    }

    /** The same, with a further condition on its first word and one on its last. */
    private WeightedPattern withEnds(String first, String last) {
        List<Item> narrowed = new ArrayList<>(items);
        narrowed.set(0, narrowed(items.get(0), first));
        narrowed.set(items.size() - 1, narrowed(items.get(items.size() - 1), last));
        return new WeightedPattern(weight, narrowed);
    }

    private static Item narrowed(Item item, String condition) {
        return new Item(item.test.replace("/", "&" + condition + "/") + "&" + condition, false, false);
    }
}
