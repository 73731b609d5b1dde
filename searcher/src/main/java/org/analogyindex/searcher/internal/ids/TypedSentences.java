package org.analogyindex.searcher.internal.ids;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;

/** Finds the sentences that a text may stand for if it was typed without its final mark or its capitals. Not thread-safe. */
final class TypedSentences {
    /** The most ways of giving capitals to one text that are tried. */
    private static final int MOST_CASINGS = 64;

    private final IdReader reader;

    /** What may be missing before and after a text, the full stop first. */
    private final List<Frame> frames = new ArrayList<>();

    private record Frame(String before, String after) {}

    TypedSentences(IdReader reader) {
        this.reader = reader;
        Tokenizer tokenizer = reader.tokenizer();
        TokenTable table = reader.tokenTable();
        boolean marksAreTokens =
                tokenizer.scheme() != Scheme.SPACE && !tokenizer.scheme().isSubword();
        for (char each : FinalMarks.ALL.toCharArray()) {
            String mark = String.valueOf(each);
            if (!marksAreTokens || table.hasAll(table.ids(tokenizer.tokens(mark)))) {
                frames.add(new Frame("", mark));
                if (!marksAreTokens || tokenizer.scheme() == Scheme.CHAR) {
                    frames.add(new Frame("", " " + mark));
                }
            }
        }
        for (Frame spanish :
                List.of(new Frame("¿", "?"), new Frame("¡", "!"), new Frame("¿", ""), new Frame("¡", ""))) {
            if (!marksAreTokens || table.has(spanish.before)) {
                frames.add(spanish);
            }
        }
    }

    /** The sentences that add a final mark or capitals to a text, which is not blank. */
    int[] of(String text) {
        String typed = text.strip();
        boolean ended = FinalMarks.indexIn(typed) >= 0;
        IntSet found = new IntLinkedOpenHashSet();
        for (String cased : reader.tokenizer().keepCase() ? casings(typed) : List.of(typed)) {
            if (!cased.equals(typed)) {
                found.add(reader.idOf(reader.tokenizer().tokens(cased)));
            }
            for (Frame frame : frames) {
                if (ended == frame.after.isEmpty()) {
                    found.add(reader.idOf(reader.tokenizer().tokens(frame.before + cased + frame.after)));
                }
            }
        }
        found.remove(-1);
        return found.toIntArray();
    }

    /** The text with a capital on any of its words. Among words, one that the index knows in one way only has no choice. */
    private List<String> casings(String text) {
        TokenTable table = reader.tokenTable();
        List<String> texts = List.of("");
        for (String word : text.split("(?<![\\p{L}\\p{M}'’])(?=\\p{L})", -1)) {
            int first = word.codePointAt(0);
            String capital =
                    Character.toString(Character.toTitleCase(first)) + word.substring(Character.charCount(first));
            boolean inner = word.endsWith(" ") && !text.startsWith(word); // A missing mark may join the outer words.
            List<String> ways = Stream.of(word, capital, word.toUpperCase(Locale.ROOT))
                    .limit(reader.tokenizer().hasWordTokens() ? 3 : 2)
                    .distinct()
                    .filter(way ->
                            !inner || table.hasAll(table.ids(reader.tokenizer().tokens(way))))
                    .toList();
            List<String> before = texts;
            texts = ways.stream()
                    .flatMap(way -> before.stream().map(start -> start + way))
                    .limit(MOST_CASINGS)
                    .toList();
        }
        return texts;
    }
}
