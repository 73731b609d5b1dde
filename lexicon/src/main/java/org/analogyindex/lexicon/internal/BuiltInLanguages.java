package org.analogyindex.lexicon.internal;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.analogyindex.lexicon.internal.dictionary.Automata;
import org.analogyindex.lexicon.internal.words.LanguageData;

/** The languages whose dictionaries come with the program. Thread-safe. */
public final class BuiltInLanguages {
    /** Their codes. Each is the name of a folder of data files. */
    public static final List<String> CODES = List.of("en", "de", "fr", "es", "pl");

    private static final Map<String, Language> LOADED = new ConcurrentHashMap<>();

    private BuiltInLanguages() {}

    /** The language that has one of the {@link #CODES}. */
    public static Language of(String code) {
        return LOADED.computeIfAbsent(code, key -> {
            LanguageData data = LanguageData.read(code + "/words.txt");
            return new Language(code, data, new Automata(data));
        });
    }
}
