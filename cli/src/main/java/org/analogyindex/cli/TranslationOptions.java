package org.analogyindex.cli;

import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.result.Translations;
import picocli.CommandLine.Option;

/** The options that bring translations into a listing of analogies. */
final class TranslationOptions {
    @Option(names = "--translations", description = "Also show each sentence's translations.")
    private boolean shown;

    @Option(names = "--translated", description = "Only analogies whose translations also form one, with those four.")
    private boolean analogous;

    Translations wanted() {
        return analogous ? Translations.ANALOGOUS : shown ? Translations.SHOWN : Translations.NONE;
    }

    boolean isGiven() {
        return shown || analogous;
    }

    /** Says why the translations will all be empty, if they will. */
    void noteIfNone(Terminal terminal, StoredIndex index) {
        noteIfNone(terminal, index, wanted() == Translations.SHOWN);
    }

    static void noteIfNone(Terminal terminal, StoredIndex index, boolean areWanted) {
        if (areWanted && index.ids().manifest().translated() == 0) {
            terminal.note("The index has no translations: build it with --translation or --translation-file.");
        }
    }
}
