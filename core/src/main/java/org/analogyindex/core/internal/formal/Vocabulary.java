package org.analogyindex.core.internal.formal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives token texts the ids 0, 1, 2 and so on, in the order in which they are met. Not thread-safe. */
public final class Vocabulary {
    private final Map<String, Integer> ids = new HashMap<>();
    private final List<String> texts = new ArrayList<>();

    /** The id of a token, which is new if the token is. */
    public int id(String token) {
        Integer id = ids.get(token);
        if (id == null) {
            id = texts.size();
            ids.put(token, id);
            texts.add(token);
        }
        return id;
    }

    /** The ids of a sentence's tokens. */
    public int[] ids(List<String> tokens) {
        int[] result = new int[tokens.size()];
        for (int i = 0; i < result.length; i++) {
            result[i] = id(tokens.get(i));
        }
        return result;
    }

    /** The text of an id. */
    public String text(int id) {
        return texts.get(id);
    }

    /** The texts of all ids, in order. */
    public List<String> texts() {
        return List.copyOf(texts);
    }

    /** How many types have been met. */
    public int size() {
        return texts.size();
    }
}
