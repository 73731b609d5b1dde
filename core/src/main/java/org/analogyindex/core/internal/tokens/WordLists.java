package org.analogyindex.core.internal.tokens;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A data file of named lists of words, which holds facts about languages. Each line is {@code name: word word ...}, and
 * lines of the same name add up. A line that starts with {@code #} is a comment.
 */
public final class WordLists {
    private final Map<String, List<String>> lists = new HashMap<>();

    /** Reads the resource of that name in the package of the class. */
    public WordLists(Class<?> owner, String file) {
        // The module looks on the class path alone. The class would first search the whole JDK, which slows a start.
        String path = String.join("/", owner.getPackageName().replace('.', '/'), file);
        try (InputStream in = Objects.requireNonNull(owner.getModule().getResourceAsStream(path), path)) {
            for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    String[] parts = line.split(":", 2);
                    List<String> words = new ArrayList<>(lists.getOrDefault(parts[0], List.of()));
                    words.addAll(List.of(parts[1].strip().split(" ", -1)));
                    lists.put(parts[0], words);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The words of that name, in the file's order. */
    public List<String> list(String name) {
        return List.copyOf(Objects.requireNonNull(lists.get(name), name));
    }

    public Set<String> set(String name) {
        return Set.copyOf(list(name));
    }
}
