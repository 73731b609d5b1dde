package org.analogyindex.lexicon.internal.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The grammatical features of a word, such as {@code Number=Plur} and {@code Tense=Past}. The built-in languages name
 * them as Universal Dependencies does. The tags of a user's table, such as {@code PST}, have a name and no value.
 */
public record Features(List<String> tags) {
    public static final Features NONE = new Features(List.of());

    public Features {
        tags = List.copyOf(tags);
    }

    /** These features, in the order of their names. */
    public static Features of(String... tags) {
        return NONE.with(new Features(List.of(tags)));
    }

    /** The part of a tag before its equals sign, or all of it. */
    public static String nameOf(String tag) {
        int equals = tag.indexOf('=');
        return equals < 0 ? tag : tag.substring(0, equals);
    }

    /** The whole tag of that name, such as {@code Tense=Past} for {@code Tense}, or null. */
    public @Nullable String tagNamed(String name) {
        for (String tag : tags) {
            if (tag.startsWith(name) && (tag.length() == name.length() || tag.charAt(name.length()) == '=')) {
                return tag;
            }
        }
        return null;
    }

    public boolean has(String tag) {
        return tags.contains(tag);
    }

    public boolean hasAll(Features other) {
        return tags.containsAll(other.tags);
    }

    /** These features and the others. Where both have a name, the other's value stands. */
    public Features with(Features other) {
        Map<String, String> byName = new TreeMap<>();
        for (String tag : tags) {
            byName.put(nameOf(tag), tag);
        }
        for (String tag : other.tags) {
            byName.put(nameOf(tag), tag);
        }
        return new Features(List.copyOf(byName.values()));
    }

    /** The features that the other lacks, or has with another value. */
    public Features minus(Features other) {
        List<String> left = new ArrayList<>(tags);
        left.removeAll(other.tags);
        return new Features(left);
    }

    /** Whether both have a feature of one name, with different values. */
    public boolean clashesWith(Features other) {
        for (String tag : tags) {
            int afterName = other.has(tag) ? 0 : tag.indexOf('=') + 1;
            for (int i = 0; afterName > 0 && i < other.tags.size(); i++) {
                if (tag.regionMatches(0, other.tags.get(i), 0, afterName)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The number of features that both have. */
    public int sharedWith(Features other) {
        int shared = 0;
        for (String tag : tags) {
            shared += other.has(tag) ? 1 : 0;
        }
        return shared;
    }

    @Override
    public String toString() {
        return String.join("|", tags);
    }
}
