package org.analogyindex.lexicon.internal;

import java.util.List;
import java.util.Objects;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.LexiconChoice;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.learnt.LexiconRows;
import org.analogyindex.lexicon.internal.words.Word;
import org.jspecify.annotations.Nullable;

/** An index's lexicon, as its {@link LexiconChoice} and its stored rows give it. Nothing is loaded until it is needed. Thread-safe. */
public final class IndexLexicon {
    private final @Nullable String name;
    private final List<String> rows;
    private volatile @Nullable Language learnt;

    /**
     * @param rows those of the user's file, or else of a corpus with its own lemmas and tags, or else none
     */
    public IndexLexicon(@Nullable String name, List<String> rows) {
        this.name = name;
        this.rows = rows;
    }

    /** The words and grammar of the lexicon that the index names, or null if it names none. */
    public @Nullable Language language() {
        if (name == null) {
            return null;
        }
        return BuiltInLanguages.CODES.contains(name) ? BuiltInLanguages.of(name) : learnt();
    }

    /**
     * A text's {@linkplain TaggedWord morphology}. Stored rows come before a built-in language, since a question needs
     * the same tags as the corpus.
     */
    public String morphology(String text) {
        return morphology(text, rows.isEmpty() ? Objects.requireNonNull(language()) : learnt());
    }

    /** A text's {@linkplain TaggedWord morphology}, as a language reads it. */
    public static String morphology(String text, Language language) {
        StringBuilder lines = new StringBuilder();
        for (Word word : language.analyser().analyse(text).words()) {
            lines.append(new TaggedWord(word.written(), word.reading().lemma(), LexiconRows.tagsOf(word.reading()))
                            .line())
                    .append('\n');
        }
        return lines.toString();
    }

    /** A tokenizer that is ready for these texts. One of the morph scheme that has no index takes their language. */
    public static Tokenizer forQuestion(Tokenizer tokenizer, List<String> texts) {
        if (tokenizer.scheme() != Scheme.MORPH || tokenizer.lexicon() != null) {
            return tokenizer;
        }
        // A text that is too long is refused once it is tokenized.
        Language language = LanguageChoice.ofFew(
                texts.stream().filter(text -> !Limits.isTooLong(text)).toList(), null);
        if (language == null) {
            throw new BadInputException(
                    "scheme",
                    "the morph scheme needs a lexicon, and none that is built in knows these words",
                    Hint.of(
                            "ask an index that was built with %s morph and %s",
                            Hint.option("scheme"), Hint.option("lexicon")));
        }
        return tokenizer.withTagger(text -> morphology(text, language));
    }

    private Language learnt() {
        Language loaded = learnt;
        if (loaded == null) {
            LexiconRows words = new LexiconRows(rows);
            loaded = new Language(Objects.requireNonNullElse(name, LexiconChoice.CORPUS), words.data(), words);
            learnt = loaded; // Two threads may both do this, to the same effect.
        }
        return loaded;
    }
}
