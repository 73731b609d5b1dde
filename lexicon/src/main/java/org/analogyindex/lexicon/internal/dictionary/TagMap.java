package org.analogyindex.lexicon.internal.dictionary;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.jspecify.annotations.Nullable;

/** Turns a dictionary's own tags into features, by the {@code tag} lines of a language's data. Thread-safe. */
public final class TagMap {
    private final List<Part> parts = new ArrayList<>();
    private final @Nullable String separator;
    private final Map<String, List<Tag>> known = new ConcurrentHashMap<>();

    /** What a tag means if the pattern is found in it: any one of the alternatives. */
    private record Part(Pattern pattern, List<String> alternatives) {}

    public TagMap(LanguageData data) {
        separator = data.value("tag separator");
        for (LanguageData.Line line : data.all("tag")) {
            parts.add(
                    new Part(Pattern.compile(line.left()), List.of(line.right().split("\\|", -1))));
        }
    }

    public List<Tag> tagsOf(String own) {
        return known.computeIfAbsent(own, this::translate);
    }

    private List<Tag> translate(String own) {
        Set<Tag> tags = new LinkedHashSet<>();
        for (String single : separator == null ? new String[] {own} : own.split(separator, -1)) {
            List<String> descriptions = List.of("");
            for (Part part : parts) {
                if (part.pattern.matcher(single).find()) {
                    List<String> longer = new ArrayList<>();
                    for (String description : descriptions) {
                        part.alternatives.forEach(alternative -> longer.add(description + " " + alternative));
                    }
                    descriptions = longer;
                }
            }
            descriptions.forEach(description -> tags.addAll(Tag.allOf(LanguageData.wordsOf(description))));
        }
        return List.copyOf(tags);
    }
}
