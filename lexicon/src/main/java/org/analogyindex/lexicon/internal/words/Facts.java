package org.analogyindex.lexicon.internal.words;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * All that a {@link WordTest} can ask of a reading besides its form and lemma. Readings that are alike share one instance,
 * which remembers its answers. Thread-safe.
 */
public final class Facts {
    /** The facts that any test has asked for. The place of each is its number. */
    private static final List<String> ASKED = new ArrayList<>();

    private static final Map<String, Integer> NUMBERS = new HashMap<>();

    private final Set<String> names;
    private final int hash;
    private final Map<String, Facts> extended = new ConcurrentHashMap<>(0);
    private volatile boolean[] byNumber = {};

    public Facts(Collection<String> names) {
        this.names = Set.copyOf(names);
        hash = this.names.hashCode();
    }

    /** The number by which a test asks for a fact. */
    static int numberOf(String name) {
        synchronized (ASKED) {
            if (NUMBERS.putIfAbsent(name, ASKED.size()) == null) {
                ASKED.add(name);
            }
            return NUMBERS.getOrDefault(name, -1);
        }
    }

    public Set<String> names() {
        return names;
    }

    boolean has(int number) {
        boolean[] known = byNumber;
        return (number < known.length ? known : numberAll())[number];
    }

    private boolean[] numberAll() {
        synchronized (ASKED) {
            boolean[] known = new boolean[ASKED.size()];
            for (String name : names) {
                Integer number = NUMBERS.get(name);
                if (number != null) {
                    known[number] = true;
                }
            }
            byNumber = known;
            return known;
        }
    }

    /** These facts and one more. */
    public Facts with(String name) {
        Facts known = extended.get(name);
        if (known != null) {
            return known;
        }
        List<String> more = new ArrayList<>(names);
        more.add(name);
        Facts made = new Facts(more);
        return Objects.requireNonNullElse(extended.putIfAbsent(name, made), made);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Facts facts && hash == facts.hash && names.equals(facts.names));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
