package org.analogyindex.lexicon.internal;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.lexicon.internal.dictionary.WordSource;
import org.analogyindex.lexicon.internal.grammar.Grammar;
import org.analogyindex.lexicon.internal.lookup.Analyser;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.lookup.Spelling;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.jspecify.annotations.Nullable;

/** One language's words and grammar. Nothing is loaded until it is needed. Thread-safe. */
public final class Language {
    private final String name;
    private final LanguageData data;
    private final Lexicon lexicon;
    private final Analyser analyser;
    private volatile @Nullable Grammar grammar;
    private volatile @Nullable Grammar solvingGrammar;

    public Language(String name, LanguageData data, WordSource source) {
        this.name = name;
        this.data = data;
        lexicon = new Lexicon(data, source);
        analyser = new Analyser(data, lexicon);
    }

    /** The code of a built-in language, such as {@code en}. */
    public String name() {
        return name;
    }

    public Lexicon lexicon() {
        return lexicon;
    }

    public Analyser analyser() {
        return analyser;
    }

    public Spelling spelling() {
        return analyser.spelling();
    }

    public Grammar grammar() {
        Grammar loaded = grammar;
        if (loaded == null) {
            loaded = new Grammar(data, lexicon, spelling()); // Two threads may both do this, to the same effect.
            grammar = loaded;
        }
        return loaded;
    }

    /** The grammar with the further phrases, mistakes and changes that only the solver uses, from {@code solving.txt}. */
    public Grammar solvingGrammar() {
        Grammar loaded = solvingGrammar;
        if (loaded == null) {
            List<LanguageData.Line> lines = new ArrayList<>(data.lines());
            String folder = BuiltInLanguages.CODES.contains(name) ? name + "/" : "";
            lines.addAll(LanguageData.read(folder + "solving.txt").lines());
            loaded = new Grammar(new LanguageData(lines), lexicon, spelling());
            solvingGrammar = loaded;
        }
        return loaded;
    }

    @Override
    public String toString() {
        return name;
    }
}
