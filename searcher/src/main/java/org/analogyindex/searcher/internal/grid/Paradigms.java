package org.analogyindex.searcher.internal.grid;

import java.lang.ref.SoftReference;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.learnt.LexiconRows;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.InflectedForm;
import org.analogyindex.searcher.result.InflectedForm.Origin;
import org.analogyindex.solver.internal.paradigm.FormGuess;
import org.analogyindex.solver.internal.paradigm.FormGuesser;
import org.analogyindex.solver.internal.paradigm.FormTable;
import org.analogyindex.solver.internal.paradigm.TagColumn;
import org.analogyindex.solver.internal.paradigm.TagSet;
import org.jspecify.annotations.Nullable;

/** An index's words as forms of each other: its inflection table, or its plain list. Each is read on first use. Thread-safe. */
public final class Paradigms {
    private static final int TAG_SETS_NAMED = 4;

    private final IdIndex index;
    private @Nullable FormTable table;
    private @Nullable FormGuesser guesser;
    private SoftReference<@Nullable Proposer> proposer = new SoftReference<>(null);

    public Paradigms(IdIndex index) {
        this.index = index;
    }

    /**
     * Starts a listing of grids.
     *
     * @param wanted how many the caller expects to take, so that no more are made ahead; it may take more
     */
    public GridListing grids(GridQuery query, long wanted) {
        return index.isTable()
                ? new TableGrids(this, query)
                : new GridWalk(index, query, wanted, query.fill() ? proposer() : null);
    }

    /** How the grids of a query become rows. */
    public Table<Grid> tableFor(GridQuery query) {
        return index.isTable() ? Tables.PARADIGM : query.translations() ? Tables.TRANSLATED_GRID : Tables.GRID;
    }

    public InflectedForm inflect(String lemma, String tags) {
        table();
        index.tokenizer().withScheme(Scheme.CHAR).tokensOfGiven(lemma, "lemma");
        TagSet set = tagsOfQuestion(lemma, tags, "");
        String known = asInTable(plain(lemma), set);
        TagColumn column = table().column(set);
        List<String> forms = column == null ? List.of() : column.forms(table().numberOf(known));
        if (!forms.isEmpty()) {
            List<String> variants = List.copyOf(forms.subList(1, forms.size()));
            return new InflectedForm(lemma, forms.get(0), tags, Origin.ATTESTED, 1, variants, List.of(), null);
        }
        FormGuess guess = column == null ? null : guesser().guess(known, column);
        if (guess == null) {
            String reason = column == null ? whyNoColumn(set) : "no other row with these tags is like this lemma";
            return new InflectedForm(lemma, null, tags, Origin.NONE, 0, List.of(), List.of(), reason);
        }
        return new InflectedForm(
                lemma, guess.form(), tags, Origin.GENERATED, guess.score(), List.of(), guess.analogy(), null);
    }

    /**
     * Reads a question's tags, and refuses it if they or its lemma cannot be meant.
     *
     * @param place what stands before a parameter's name in an error, such as {@code [3].} in a batch
     */
    public static TagSet tagsOfQuestion(String lemma, String tags, String place) {
        if (lemma.length() > FormGuesser.LONGEST_WORD) {
            throw new BadInputException(
                    place + "lemma",
                    "the lemma has more than " + FormGuesser.LONGEST_WORD + " characters",
                    Hint.of("give one word or phrase"));
        }
        TagSet set = TagSet.parse(tags);
        if (set.tags().isEmpty() || Limits.isTooLong(tags)) {
            throw new BadInputException(
                    place + "tags", "the tags are empty, or too long", Hint.of("write them as in V;PST"));
        }
        return set;
    }

    /** The lemma with the capitals that it has in the table, under this part of speech. */
    private String asInTable(String lemma, TagSet tags) {
        String lower = lemma.toLowerCase(Locale.ROOT);
        int first = lower.offsetByCodePoints(0, 1);
        String capitalised = lower.substring(0, first).toUpperCase(Locale.ROOT) + lower.substring(first);
        FormTable forms = table();
        String partOfSpeech = tags.partOfSpeech();
        for (String written : List.of(lemma, lower, capitalised)) {
            for (TagColumn column : forms.columnsOf(forms.numberOf(written))) {
                if (column.partOfSpeech().equals(partOfSpeech)) {
                    return written;
                }
            }
        }
        return lemma;
    }

    private String whyNoColumn(TagSet tags) {
        List<String> nearest = table().columns().stream()
                .sorted(Comparator.comparingInt(column -> column.tags().distance(tags)))
                .limit(TAG_SETS_NAMED)
                .map(TagColumn::heading)
                .toList();
        return "no row has these tags; the nearest are " + String.join(", ", nearest);
    }

    /** The indexed table, or else the lexicon's, which may be too large to search for analogies. Without either it refuses. */
    public synchronized FormTable table() {
        if (table == null) {
            FormTable read = new FormTable();
            if (index.isTable()) {
                index.tableRows().forEach(row -> read.add(plain(row.lemma()), plain(row.form()), row.tags()));
            } else {
                LexiconRows lexicon = index.tableLexicon();
                if (lexicon == null) {
                    throw new BadInputException(
                            "index",
                            "the index is not an inflection table",
                            Hint.of(
                                    "index a file with the columns lemma, form and tags, or give one as %s",
                                    Hint.option("lexicon")));
                }
                lexicon.words().forEach(word -> read.add(plain(word.lemma()), plain(word.form()), word.tags()));
            }
            table = read;
        }
        return table;
    }

    synchronized FormGuesser guesser() {
        if (guesser == null) {
            guesser = new FormGuesser(table());
        }
        return guesser;
    }

    /** It holds all the corpus's words, so it is kept only while there is room. */
    private synchronized Proposer proposer() {
        Proposer kept = proposer.get();
        if (kept == null) {
            kept = Proposer.of(index);
            proposer = new SoftReference<>(kept);
        }
        return kept;
    }

    /** A word with its accents composed and its spaces single, so that equal words are equal strings. */
    static String plain(String word) {
        return Normalization.singleSpaced(Normalizer.normalize(word, Normalizer.Form.NFC));
    }
}
