package org.analogyindex.lexicon.internal.dictionary;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.analogyindex.lexicon.internal.words.Facts;
import org.analogyindex.lexicon.internal.words.Features;

/**
 * A part of speech with its features.
 *
 * @param classes what else a dictionary knows that rules may ask, such as that a noun is a mass noun
 */
public record Tag(String pos, Features features, List<String> classes) {
    /**
     * Every tag that a description stands for. Its items are a part of speech in capitals, features and classes. A feature
     * that is given with several values, as in {@code Person=1,3} or by being repeated, makes one tag for each. With no
     * part of speech there is no tag, and of several the last stands.
     */
    public static List<Tag> allOf(List<String> description) {
        String pos = null;
        List<String> classes = new ArrayList<>();
        Map<String, Set<String>> values = new TreeMap<>();
        for (String item : description) {
            int equals = item.indexOf('=');
            if (equals > 0) {
                values.computeIfAbsent(item.substring(0, equals + 1), name -> new LinkedHashSet<>())
                        .addAll(List.of(item.substring(equals + 1).split(",", -1)));
            } else if (item.equals(item.toUpperCase(Locale.ROOT))) {
                pos = item;
            } else {
                classes.add(item);
            }
        }
        List<Tag> tags = pos == null ? List.of() : List.of(new Tag(pos, Features.NONE, classes));
        for (Map.Entry<String, Set<String>> feature : values.entrySet()) {
            List<Tag> longer = new ArrayList<>();
            for (Tag tag : tags) {
                for (String value : feature.getValue()) {
                    List<String> features = new ArrayList<>(tag.features.tags());
                    features.add(feature.getKey() + value);
                    longer.add(new Tag(tag.pos, new Features(features), classes));
                }
            }
            tags = longer;
        }
        return tags;
    }

    /** The part of speech, the classes, each feature and each feature's name. */
    public Facts facts() {
        List<String> names = new ArrayList<>(classes);
        names.add(pos);
        for (String feature : features.tags()) {
            names.add(feature);
            names.add(Features.nameOf(feature));
        }
        return new Facts(names);
    }
}
