package org.analogyindex.solver.internal.paradigm;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The forms that a table has for one set of tags, by the number of their lemma. Thread-safe once it is filled. */
public final class TagColumn {
    private final String heading;
    private final TagSet tags;
    private final String partOfSpeech;
    private final IntList lemmas = new IntArrayList();
    private final Int2ObjectOpenHashMap<String> forms = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectOpenHashMap<List<String>> variants = new Int2ObjectOpenHashMap<>(0);

    /** The forms in alphabetical order, and in that of a rhyming dictionary. Each is sorted on first use. */
    private final Entry[][] sorted = new Entry[2][];

    private record Entry(String key, int lemma) {}

    TagColumn(String heading, TagSet tags) {
        this.heading = heading;
        this.tags = tags;
        partOfSpeech = tags.partOfSpeech();
    }

    void add(int lemma, String form) {
        if (forms.putIfAbsent(lemma, form) == null) {
            lemmas.add(lemma);
        } else if (!forms(lemma).contains(form)) {
            variants.computeIfAbsent(lemma, unused -> new ArrayList<>()).add(form);
        }
    }

    /** The tags as the table first wrote them. */
    public String heading() {
        return heading;
    }

    public TagSet tags() {
        return tags;
    }

    public String partOfSpeech() {
        return partOfSpeech;
    }

    /** The lemmas that have a form here, in the table's order. */
    public IntList lemmas() {
        return lemmas;
    }

    public boolean has(int lemma) {
        return forms.containsKey(lemma);
    }

    /** The first form of a lemma that has one. Only that one serves as a model. */
    String form(int lemma) {
        return forms.get(lemma);
    }

    /** All forms of a lemma, such as {@code dreamed} and {@code dreamt}. */
    public List<String> forms(int lemma) {
        List<String> all = new ArrayList<>(1);
        if (has(lemma)) {
            all.add(form(lemma));
            all.addAll(variants.getOrDefault(lemma, List.of()));
        }
        return all;
    }

    /** The first lemmas that both columns have. */
    IntList sharedWith(TagColumn other, int most) {
        TagColumn smaller = lemmas.size() <= other.lemmas.size() ? this : other;
        TagColumn larger = smaller == this ? other : this;
        IntList shared = new IntArrayList();
        for (int i = 0; i < smaller.lemmas.size() && shared.size() < most; i++) {
            if (larger.has(smaller.lemmas.getInt(i))) {
                shared.add(smaller.lemmas.getInt(i));
            }
        }
        return shared;
    }

    /** Of the lemmas that both columns have, those whose form here shares the longest ending, or start, with a word. */
    IntList nearest(String word, boolean byEnding, TagColumn other, int most) {
        Entry[] entries = sorted(byEnding);
        String key = byEnding ? reversed(word) : word;
        int found = Arrays.binarySearch(entries, new Entry(key, -1), Comparator.comparing(Entry::key));
        int after = found < 0 ? -found - 1 : found;
        int before = after - 1;
        IntList nearest = new IntArrayList(most);
        while (nearest.size() < most) {
            while (before >= 0 && !other.has(entries[before].lemma)) {
                before--;
            }
            while (after < entries.length && !other.has(entries[after].lemma)) {
                after++;
            }
            int sharedBefore = before < 0 ? -1 : sharedStart(key, entries[before].key);
            int sharedAfter = after == entries.length ? -1 : sharedStart(key, entries[after].key);
            if (sharedBefore < 0 && sharedAfter < 0) {
                break;
            }
            boolean back = sharedBefore == sharedAfter ? nearest.size() % 2 == 0 : sharedBefore > sharedAfter;
            nearest.add(entries[back ? before-- : after++].lemma);
        }
        return nearest;
    }

    private synchronized Entry[] sorted(boolean byEnding) {
        int order = byEnding ? 1 : 0;
        if (sorted[order] == null) {
            Entry[] entries = new Entry[lemmas.size()];
            for (int i = 0; i < entries.length; i++) {
                String form = form(lemmas.getInt(i));
                entries[i] = new Entry(byEnding ? reversed(form) : form, lemmas.getInt(i));
            }
            Arrays.sort(entries, Comparator.comparing(Entry::key));
            sorted[order] = entries;
        }
        return sorted[order];
    }

    static String reversed(String word) {
        return new StringBuilder(word).reverse().toString();
    }

    static int sharedStart(String a, String b) {
        int shared = 0;
        while (shared < a.length() && shared < b.length() && a.charAt(shared) == b.charAt(shared)) {
            shared++;
        }
        return shared;
    }
}
