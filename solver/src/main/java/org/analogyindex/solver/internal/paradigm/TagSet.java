package org.analogyindex.solver.internal.paradigm;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The tags of one cell, such as {@code V;PST;3;SG}. Their order and their case do not matter.
 *
 * @param tags sorted, and in capitals
 */
public record TagSet(List<String> tags) {
    private static final Pattern SEPARATOR = Pattern.compile("[;|,\\s]+");

    /** The parts of speech that inflect, as UniMorph and Universal Dependencies name them. */
    private static final Set<String> PARTS_OF_SPEECH =
            Set.of("N", "V", "ADJ", "ADV", "PRO", "DET", "ART", "NUM", "PROPN", "NOUN", "VERB", "AUX", "PRON", "ADP");

    public static TagSet parse(String written) {
        Set<String> tags = new TreeSet<>(List.of(SEPARATOR.split(written.toUpperCase(Locale.ROOT), -1)));
        tags.remove("");
        return new TagSet(List.copyOf(tags));
    }

    /** The part of speech, or "" if no tag names one. That of {@code V.PTCP} is {@code V}. */
    public String partOfSpeech() {
        String found = "";
        for (String tag : tags) {
            String name = tag.contains(".") ? tag.substring(0, tag.indexOf('.')) : tag;
            // Where a verb's tags also have N or ADJ, those stand for a gender or a use.
            found = PARTS_OF_SPEECH.contains(name) && (found.isEmpty() || name.equals("V")) ? name : found;
        }
        return found;
    }

    /** How many tags only one of the two sets has. */
    public int distance(TagSet other) {
        int distance = tags.size() + other.tags.size();
        for (String tag : tags) {
            distance -= other.tags.contains(tag) ? 2 : 0;
        }
        return distance;
    }
}
