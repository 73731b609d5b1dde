package org.analogyindex.lexicon.internal.dictionary;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import morfologik.fsa.ByteSequenceIterator;
import morfologik.fsa.FSA;
import morfologik.fsa.FSATraversal;
import morfologik.fsa.MatchResult;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;
import morfologik.stemming.WordData;
import org.analogyindex.core.internal.Lazy;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.jspecify.annotations.Nullable;

/** The Morfologik dictionaries of a built-in language. Each is loaded when it is first asked. Thread-safe. */
public final class Automata implements WordSource {
    /** With no reverse dictionary, forms are sought that differ from their lemma in at most so many of its last letters. */
    private static final int LONGEST_ENDING = 4;

    private static final int SHORTEST_STEM = 3;

    private final Automaton forward;
    private final @Nullable Automaton reverse;
    private final TagMap tags;
    private final Map<String, List<String>> irregularStems = new HashMap<>();

    public Automata(LanguageData data) {
        forward = new Automaton(Objects.requireNonNull(data.value("dictionary")));
        String reversePath = data.value("reverse dictionary");
        reverse = reversePath == null ? null : new Automaton(reversePath);
        tags = new TagMap(data);
        data.all("stems").forEach(line -> irregularStems.put(line.left(), line.rightWords()));
    }

    @Override
    public List<Entry> entries(String form) {
        List<Entry> entries = new ArrayList<>();
        // Such a dictionary ends each tag with a letter for the form's frequency.
        int cut = forward.dictionary().metadata.isFrequencyIncluded() ? 1 : 0;
        for (WordData row : forward.lookup(form)) {
            String own = String.valueOf(row.getTag());
            for (Tag tag : tags.tagsOf(own.substring(0, own.length() - cut))) {
                entries.add(new Entry(row.getStem().toString(), tag));
            }
        }
        return entries;
    }

    @Override
    public List<String> lemmas(String form) {
        List<String> lemmas = new ArrayList<>();
        forward.lookup(form).forEach(row -> lemmas.add(row.getStem().toString()));
        return lemmas;
    }

    @Override
    public Collection<String> forms(String lemma) {
        Set<String> forms = new LinkedHashSet<>();
        if (reverse != null) {
            for (String lemmaAndTag : reverse.keysStartingWith(lemma + "|")) {
                reverse.lookup(lemmaAndTag)
                        .forEach(row -> forms.add(row.getStem().toString()));
            }
            return forms;
        }
        List<String> stems = new ArrayList<>(irregularStems.getOrDefault(lemma, List.of()));
        stems.add(lemma.substring(
                0, Math.min(lemma.length(), Math.max(SHORTEST_STEM, lemma.length() - LONGEST_ENDING))));
        for (String stem : stems) {
            for (String form : forward.keysStartingWith(stem)) {
                if (forward.lookup(form).stream().anyMatch(row -> lemma.contentEquals(row.getStem()))) {
                    forms.add(form);
                }
            }
        }
        return forms;
    }

    /** One dictionary. Each of its paths spells a key, a separator, and what the key leads to. */
    private static final class Automaton {
        private final Lazy<Dictionary> dictionary;

        @SuppressWarnings("ThreadLocalUsage") // Each dictionary is made once, and lives as long as the program.
        private final ThreadLocal<DictionaryLookup> lookup =
                ThreadLocal.withInitial(() -> new DictionaryLookup(dictionary()));

        Automaton(String path) {
            dictionary = new Lazy<>(() -> read(path));
        }

        Dictionary dictionary() {
            return dictionary.get();
        }

        /** The rows are overwritten by the same thread's next lookup. */
        List<WordData> lookup(String key) {
            return lookup.get().lookup(key);
        }

        Set<String> keysStartingWith(String start) {
            FSA automaton = dictionary().fsa;
            MatchResult match = new FSATraversal(automaton).match(start.getBytes(StandardCharsets.UTF_8));
            Set<String> keys = new LinkedHashSet<>();
            if (match.kind == MatchResult.SEQUENCE_IS_A_PREFIX) {
                byte separator = dictionary().metadata.getSeparator();
                for (Iterator<ByteBuffer> paths = new ByteSequenceIterator(automaton, match.node); paths.hasNext(); ) {
                    ByteBuffer rest = paths.next();
                    byte[] bytes = new byte[rest.remaining()];
                    int length = 0;
                    while (rest.hasRemaining() && (bytes[length] = rest.get()) != separator) {
                        length++;
                    }
                    keys.add(start + new String(bytes, 0, length, StandardCharsets.UTF_8));
                }
            }
            return keys;
        }

        private static Dictionary read(String path) {
            try {
                return Dictionary.read(
                        new ByteArrayInputStream(LanguageData.resource(path + ".dict")),
                        new ByteArrayInputStream(LanguageData.resource(path + ".info")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
