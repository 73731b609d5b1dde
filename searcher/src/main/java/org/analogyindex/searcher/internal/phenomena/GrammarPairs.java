package org.analogyindex.searcher.internal.phenomena;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Lazy;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.Phenomenon;
import org.jspecify.annotations.Nullable;

/** Lists the pairs of some phenomena, in one pass over an index. Thread-safe. */
public final class GrammarPairs {
    /** The sentences that one part of the listing comes from. */
    private static final int PART = 256;

    /** Most pairs are of sentences with no more characters than these, so those are read first. */
    private static final int SHORT_TEXT = 24;

    /** Each of the first so many sentences is read, so that a first page need not wait for {@link ContentWords}. */
    private static final int ALWAYS_READ = 1 << 14;

    private static final int BYTES_OF_A_PAIR = 1000;

    private final IdIndex index;
    private final Language language;
    private final List<Change> changes;
    private final Lazy<ContentWords> content;

    private final Traces traces;

    public GrammarPairs(IdIndex index, Language language, Collection<Phenomenon> phenomena) {
        this.index = index;
        this.language = language;
        content = new Lazy<>(() -> new ContentWords(index, language));
        changes = changesOf(phenomena);
        // The other phenomena leave the markers of negation and of questions alone.
        List<Phenomenon> others = Stream.of(Phenomenon.NEGATION, Phenomenon.QUESTION)
                .filter(phenomenon -> !phenomena.contains(phenomenon))
                .toList();
        traces = new Traces(
                index,
                language,
                changes,
                changesOf(others).stream().map(Change::marker).toList());
    }

    private List<Change> changesOf(Collection<Phenomenon> phenomena) {
        List<String> names = phenomena.stream().map(Phenomenon::toString).toList();
        return language.grammar().changes().stream()
                .filter(change -> change.unmarks() && names.contains(change.phenomenon()))
                .toList();
    }

    /**
     * Prepares to list one phenomenon with the index's own lexicon.
     *
     * @throws BadInputException if the index has no lexicon with rules for it, or does not tell forms apart
     */
    public static GrammarPairs of(IdIndex index, Phenomenon phenomenon) {
        Language language = index.language();
        Tokenizer tokenizer = index.tokenizer();
        if (language == null) {
            throw new BadInputException(
                    "phenomenon",
                    "this index has no lexicon, so it knows no grammar",
                    Hint.of("build it with %s, or choose pairs with %s", Hint.option("lexicon"), Hint.option("adds")));
        } else if (tokenizer.mask() != null || (tokenizer.hasAnalyses() && tokenizer.hasWordTokens())) {
            throw new BadInputException(
                    "phenomenon",
                    "this index takes sentences with different words for one, so it cannot compare their grammar",
                    Hint.of("build one from the plain text, with no %s", Hint.option("mask")));
        }
        GrammarPairs pairs = new GrammarPairs(index, language, List.of(phenomenon));
        if (pairs.changes.isEmpty()) {
            throw new BadInputException(
                    "phenomenon",
                    "the lexicon " + language + " has no rules for " + phenomenon,
                    Hint.of("choose pairs with %s", Hint.option("adds")));
        }
        return pairs;
    }

    /**
     * Each pair once: those of the short marked sentences in the order of the corpus, and then those of the others. Read
     * item by item, the stream does no more than it must. Asked for all that is left, it works on all cores.
     */
    public Stream<GrammarPair> stream() {
        return OrderedParts.overRange(
                parts(), 1, (part, next) -> part(part, null, (edit, tokens) -> true).stream(), pair -> BYTES_OF_A_PAIR)
                .stream(part -> index.size() <= PART);
    }

    /** The sentences that may be the marked one where one of these is the unmarked. */
    public BitSet possiblePartners(BitSet unmarked) {
        return content.get().alikeTo(unmarked);
    }

    /** Does first what pays only if all parts are read. */
    public void prepareToReadAll() {
        if (index.size() > ALWAYS_READ) {
            content.get();
        }
    }

    /** The number of parts that the listing is made in. */
    public int parts() {
        return 2 * (index.size() / PART + 1);
    }

    /**
     * Some pairs of one part of the {@link #stream}.
     *
     * @param only the sentences that may be the marked one, or null for all
     * @param test what a pair's edit must pass
     */
    public List<GrammarPair> part(int part, @Nullable BitSet only, BiPredicate<TokenEdit, TokenTable> test) {
        boolean wantsShort = part < parts() / 2;
        int from = part % (parts() / 2) * PART;
        boolean areFew =
                (from < ALWAYS_READ && !content.isMade()) || (only != null && only.cardinality() < ALWAYS_READ);
        return pairsFrom(
                from,
                areFew ? null : content.get(),
                (id, reader) ->
                        (only == null || only.get(id)) && (reader.text(id).length() <= SHORT_TEXT) == wantsShort,
                test);
    }

    /** The pairs whose marked sentence has at most so many characters, in the order of the corpus, for one who reads them all. */
    public Stream<GrammarPair> ofShortSentences(int mostCharacters) {
        ContentWords alike = content.get();
        return OrderedParts.overRange(
                index.size(),
                PART,
                (from, to) -> pairsFrom(
                        from, alike, (id, reader) -> reader.text(id).length() <= mostCharacters, (edit, tokens) -> true)
                        .stream(),
                pair -> BYTES_OF_A_PAIR)
                .stream(part -> false);
    }

    private List<GrammarPair> pairsFrom(
            int from,
            @Nullable ContentWords alike,
            BiPredicate<Integer, IdReader> isWanted,
            BiPredicate<TokenEdit, TokenTable> test) {
        return index.with(reader -> {
            List<GrammarPair> pairs = new ArrayList<>();
            TokenTable table = reader.tokenTable();
            for (int id = from; id < Math.min(index.size(), from + PART); id++) {
                if ((alike != null && alike.isAlone(id)) || !isWanted.test(id, reader)) {
                    continue;
                }
                int[] tokens = reader.tokenIds(id);
                IntPredicate passes = other -> {
                    TokenEdit edit = TokenEdit.between(reader.tokenIds(other), tokens);
                    return traces.mayUndo(edit, table) && test.test(edit, table);
                };
                if (mayBeMarked(tokens, table) && (alike == null || alike.anyAlike(id, passes))) {
                    withMarked(id, reader).stream()
                            .filter(pair ->
                                    test.test(TokenEdit.between(reader.tokenIds(pair.unmarked()), tokens), table))
                            .forEach(pairs::add);
                }
            }
            return pairs;
        });
    }

    private boolean mayBeMarked(int[] tokens, TokenTable table) {
        return !index.tokenizer().hasWordTokens() || traces.mayBeMarked(tokens, table);
    }

    /** Whether only a capital tells two pronouns or determiners apart, as it does German "Ihr" and "ihr". */
    private static boolean differInACapital(Analysis made, Analysis found) {
        for (int i = 1; i < made.size() && made.size() == found.size(); i++) {
            String x = made.words().get(i).written();
            String y = found.words().get(i).written();
            boolean isSmallWord = made.reading(i).is("PRON") || made.reading(i).is("DET");
            if (isSmallWord && x.length() > 1 && x.equalsIgnoreCase(y) && !x.equals(y) && x.endsWith(y.substring(1))) {
                return true;
            }
        }
        return false;
    }

    private static List<String> formsOf(Analysis sentence) {
        return sentence.words().stream().map(word -> word.reading().form()).toList();
    }

    /** Whether two sentences are a pair, with the unmarked one first. */
    public boolean connects(int unmarked, int marked, IdReader reader) {
        return mayBeMarked(reader.tokenIds(marked), reader.tokenTable())
                && withMarked(marked, reader).stream().anyMatch(pair -> pair.unmarked() == unmarked);
    }

    /** The pairs in which a sentence is the marked one. */
    public List<GrammarPair> withMarked(int marked, IdReader reader) {
        Analysis sentence = language.analyser().analyse(reader.text(marked));
        List<GrammarPair> pairs = new ArrayList<>(0);
        for (Change change : changes) {
            for (Analysis plainer : change.apply(sentence)) {
                if (formsOf(plainer).equals(formsOf(sentence))) {
                    continue; // "You put" is the same in either tense.
                }
                for (String text : language.spelling().texts(plainer)) {
                    int found = reader.idOf(index.tokenizer().tokens(text));
                    if (found >= 0 && found != marked && pairs.stream().noneMatch(pair -> pair.unmarked() == found)) {
                        String shown = reader.text(found);
                        Lazy<Analysis> ofFound =
                                new Lazy<>(() -> language.analyser().analyse(shown));
                        if (shown.equals(text) || !differInACapital(plainer, ofFound.get())) {
                            pairs.add(new GrammarPair(found, marked, change, ofFound::get, sentence));
                        }
                    }
                }
            }
        }
        return pairs;
    }
}
