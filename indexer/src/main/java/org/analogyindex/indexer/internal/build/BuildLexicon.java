package org.analogyindex.indexer.internal.build;

import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.tokens.LexiconChoice;
import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.analogyindex.lexicon.internal.LanguageChoice;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.jspecify.annotations.Nullable;

/** Settles which lexicon a build has. */
final class BuildLexicon {
    private BuildLexicon() {}

    /**
     * The one that the options name, or else the one that was named for the index, or else the text's.
     *
     * @param earlier that of the index that is being added to
     */
    static LexiconChoice choose(@Nullable String asked, @Nullable LexiconChoice earlier, List<DistinctText> texts) {
        if (asked != null) {
            return named(asked);
        } else if (earlier != null && earlier.given()) {
            return earlier;
        }
        return new LexiconChoice(
                LanguageChoice.ofCorpus(texts.size(), i -> texts.get(i).source().text()), false);
    }

    static LexiconChoice named(String name) {
        if (!name.equals(LexiconChoice.NONE) && !BuiltInLanguages.CODES.contains(name)) {
            throw new BadInputException(
                    "lexicon",
                    "there is no lexicon '" + name + "'",
                    Hint.of("give %s or none", String.join(", ", BuiltInLanguages.CODES)));
        }
        return new LexiconChoice(name.equals(LexiconChoice.NONE) ? null : name, true);
    }
}
