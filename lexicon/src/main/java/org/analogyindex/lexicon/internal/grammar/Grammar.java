package org.analogyindex.lexicon.internal.grammar;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.lookup.Spelling;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.jspecify.annotations.Nullable;

/** The phrases, agreement and changes of one language. Thread-safe. */
public final class Grammar {
    private final Map<String, PhrasePattern> phrases = new HashMap<>();
    private final List<Change> changes = new ArrayList<>();
    private final Agreement agreement;
    private final Spelling spelling;
    private final LanguageData data;

    public Grammar(LanguageData data, Lexicon lexicon, Spelling spelling) {
        this.spelling = spelling;
        this.data = data;
        agreement = new Agreement(lexicon);
        for (LanguageData.Line line : data.lines()) {
            switch (line.kind()) {
                case "define" -> phrases.put(line.left(), pattern(line.right()));
                case "agree" -> agreement.add(line.leftWords(), pattern(line.right()));
                case "wrong" ->
                    agreement.addMistake(new Rewrite(pattern(line.left()), line.right(), lexicon, spelling));
                case "marks", "unmarks" ->
                    changes.add(
                            new Change(line.right(), line.left(), line.kind().equals("unmarks"), agreement));
                case "refines" -> changes.add(removed(line.left()).refined());
                case "needs" -> lastChange().setMarker(new WordTest(line.left()));
                case "takes", "gives", "keeps" ->
                    lastChange().setEffect(lastChange().effect().with(line));
                case "unless" -> lastChange().addObstacle(pattern(line.left()));
                case "rule" -> lastChange().addRule(new Rewrite(pattern(line.left()), line.right(), lexicon, spelling));
                default -> {}
            }
        }
    }

    /** All changes, in the order of the data. */
    public List<Change> changes() {
        return Collections.unmodifiableList(changes);
    }

    /**
     * Tells the lemmas that an unmarking change or a contraction might add or drop. All other words can only change their
     * form or their place. It is null if the data list none, so that any might go.
     */
    public @Nullable Predicate<String> functionWords() {
        Set<String> lemmas = new HashSet<>();
        data.all("come and go").forEach(line -> lemmas.addAll(line.leftWords()));
        return lemmas.isEmpty() ? null : lemmas::contains;
    }

    /** A pattern that may use the language's phrases, such as {@code Subject} and {@code NounPhrase}. */
    public PhrasePattern pattern(String text) {
        PhrasePattern named = phrases.get(text);
        return named != null ? named : new PhrasePattern(text, phrases);
    }

    /** The sentence with its words made to agree, or nothing if they cannot be. */
    public Optional<Analysis> mended(Analysis sentence) {
        return agreement.mended(sentence);
    }

    /** Why a sentence, as it was read from a text, is wrong: a word disagrees, is misplaced, or is badly joined to the next. */
    public Optional<String> fault(Analysis sentence) {
        List<Word> words = sentence.words();
        int joint = spelling.firstBadJoint(sentence);
        if (joint >= 0) {
            return Optional.of("'" + words.get(joint).written() + "' cannot stand before '"
                    + words.get(joint + 1).written() + "'");
        }
        return agreement.clashes(sentence).stream()
                .filter(clash -> agreement.showsInForm(clash, sentence))
                .findFirst()
                .map(clash -> "'" + words.get(clash.word()).written() + "' does not agree with the words around it")
                .or(() -> agreement
                        .mistake(sentence)
                        .map(range -> "'" + words.get(range.from()).written() + "' does not fit the words after it"));
    }

    private Change removed(String name) {
        Change change = changes.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        changes.remove(change);
        return change;
    }

    private Change lastChange() {
        return changes.get(changes.size() - 1);
    }
}
