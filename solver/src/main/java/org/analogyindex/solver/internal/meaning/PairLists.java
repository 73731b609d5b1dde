package org.analogyindex.solver.internal.meaning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.jspecify.annotations.Nullable;

/** A language's lists of words that pair in one way, such as by gender. Words are looked up in lower case. Thread-safe. */
final class PairLists {
    static final String OPPOSITE = "opposite";

    private static final double USUAL = 0.97;
    private static final double LESS_USUAL = 0.4;
    private static final double COMPOUND = 0.92;
    private static final int SHORTEST_PART = 3;

    private final Lexicon lexicon;

    /** For each way, the partners of each word, the usual one first. */
    private final Map<Way, Map<String, List<String>>> partners = new LinkedHashMap<>();

    /** One direction through a list. */
    record Way(String relation, boolean backwards) {}

    PairLists(LanguageData data, Lexicon lexicon) {
        this.lexicon = lexicon;
        for (LanguageData.Line line : data.all("pairs")) {
            for (String pair : line.rightWords()) {
                int slash = pair.indexOf('/');
                add(new Way(line.left(), false), pair.substring(0, slash), pair.substring(slash + 1));
                add(
                        new Way(line.left(), !line.left().equals(OPPOSITE)),
                        pair.substring(slash + 1),
                        pair.substring(0, slash));
            }
        }
    }

    private void add(Way way, String word, String partner) {
        partners.computeIfAbsent(way, key -> new HashMap<>())
                .computeIfAbsent(WordTest.lower(word), key -> new ArrayList<>())
                .add(partner);
    }

    /** The first way that leads from one word to the other, or null. */
    @Nullable
    Way between(String first, String second) {
        for (Way way : partners.keySet()) {
            for (RelatedWord partner : follow(way, first)) {
                if (partner.word().equalsIgnoreCase(second)) {
                    return way;
                }
            }
        }
        return null;
    }

    /** A word's partners. A compound such as {@code stepson} has those of its last part, if that makes a real word. */
    List<RelatedWord> follow(Way way, String word) {
        Map<String, List<String>> list = partners.getOrDefault(way, Map.of());
        List<RelatedWord> found = new ArrayList<>();
        for (String partner : list.getOrDefault(word, List.of())) {
            found.add(new RelatedWord(partner, found.isEmpty() ? USUAL : LESS_USUAL, Evidence.LIST, way.relation));
        }
        boolean compounds = way.relation.equals("gender");
        for (int cut = SHORTEST_PART; compounds && found.isEmpty() && cut <= word.length() - SHORTEST_PART; cut++) {
            for (String partner : list.getOrDefault(word.substring(cut), List.of())) {
                lexicon.readings(word.substring(0, cut) + WordTest.lower(partner)).stream()
                        .limit(1)
                        .forEach(
                                real -> found.add(new RelatedWord(real.form(), COMPOUND, Evidence.LIST, way.relation)));
            }
        }
        return found;
    }
}
