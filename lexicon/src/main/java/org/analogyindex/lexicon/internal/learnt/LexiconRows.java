package org.analogyindex.lexicon.internal.learnt;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.lexicon.internal.dictionary.Tag;
import org.analogyindex.lexicon.internal.dictionary.TagMap;
import org.analogyindex.lexicon.internal.dictionary.WordSource;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.Reading;
import org.jspecify.annotations.Nullable;

/**
 * A lexicon as sorted rows, whose cells are parted by tabs. The first cell is the kind of row. This layout is part of the
 * index format. Thread-safe.
 */
public final class LexiconRows implements WordSource {
    /** Then a number that orders such rows, and the kind and the two sides of a {@link LanguageData.Line}. */
    static final String DATA = "d\t";

    /** Then a form, a digit that says how unlikely this reading of it is, its lemma, and its tags as they were written. */
    static final String FORM = "f\t";

    /** Then a lemma, and one of its forms. */
    static final String LEMMA = "l\t";

    /** The only row of its kind, in a lexicon that was learnt from a table. */
    static final String TABLE = "t\t";

    /** With a digit, the class of the readings that are so unlikely. */
    static final String UNLIKELY = "Unlikely";

    /** With a table's own tags, the class of the readings that have those. */
    private static final String OWN_TAGS = "Tags:";

    private final List<String> rows;
    private final LanguageData data;

    /** Says what a table's tags mean in the terms of the grammar. A treebank's are in those terms already. */
    private final @Nullable TagMap tableTags;

    public LexiconRows(List<String> rows) {
        this.rows = rows;
        boolean table = !after(TABLE).isEmpty();
        List<LanguageData.Line> lines = new ArrayList<>();
        for (String[] cells : after(DATA)) {
            lines.add(new LanguageData.Line(cells[1], cells[2], cells[3]));
        }
        if (table) {
            lines.addAll(LanguageData.read("unimorph.txt").lines());
        }
        lines.addAll(LanguageData.read("universal.txt").lines());
        data = new LanguageData(lines);
        tableTags = table ? new TagMap(data) : null;
    }

    /** Whether some rows were learnt from an inflection table. */
    public static boolean isTable(List<String> rows) {
        return !rows.isEmpty() && rows.get(rows.size() - 1).startsWith(TABLE);
    }

    /** Every form, with its lemma and tags. */
    public List<TaggedWord> words() {
        return after(FORM).stream()
                .map(cells -> new TaggedWord(cells[0], cells[2], cells[3]))
                .toList();
    }

    /** What was counted from the words, and a grammar that suits any language. */
    public LanguageData data() {
        return data;
    }

    /** A reading's tags, as the morph scheme takes them: a table's own, or else its part of speech and features. */
    public static String tagsOf(Reading reading) {
        for (String fact : reading.facts().names()) {
            if (fact.startsWith(OWN_TAGS)) {
                return fact.substring(OWN_TAGS.length());
            }
        }
        return reading.features().tags().isEmpty() ? reading.pos() : reading.pos() + "|" + reading.features();
    }

    @Override
    public List<Entry> entries(String form) {
        List<Entry> entries = new ArrayList<>();
        for (String[] cells : after(FORM + form + '\t')) {
            List<String> tags = new TaggedWord(form, cells[1], cells[2]).eachTag();
            if (tableTags != null) {
                Tag meant = tableTags.tagsOf(";" + String.join(";", tags) + ";").get(0);
                entries.add(new Entry(cells[1], new Tag(meant.pos(), meant.features(), List.of(OWN_TAGS + cells[2]))));
            } else if (!tags.isEmpty()) {
                Features features = new Features(tags.subList(1, tags.size()));
                entries.add(new Entry(cells[1], new Tag(tags.get(0), features, List.of(UNLIKELY + cells[0]))));
            }
        }
        return entries;
    }

    @Override
    public Collection<String> forms(String lemma) {
        return after(LEMMA + lemma + '\t').stream().map(cells -> cells[0]).toList();
    }

    /** The further cells of each row that starts so. */
    private List<String[]> after(String start) {
        int found = Collections.binarySearch(rows, start);
        List<String[]> rests = new ArrayList<>();
        for (int i = found < 0 ? -found - 1 : found; i < rows.size(); i++) {
            String row = rows.get(i);
            if (!row.startsWith(start)) {
                break;
            }
            rests.add(row.substring(start.length()).split("\t", -1));
        }
        return rests;
    }
}
