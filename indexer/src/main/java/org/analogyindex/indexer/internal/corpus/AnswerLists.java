package org.analogyindex.indexer.internal.corpus;

import java.util.List;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.tokens.FinalMarks;

/** Tells a list of right answers, as BATS writes {@code queen/monarch}, from a sentence that holds a slash. */
final class AnswerLists {
    private static final Pattern SLASH = Pattern.compile("\\s*/[\\s/]*");
    private static final Pattern SLASH_OR_COMMA = Pattern.compile("\\s*/[\\s/]*|(?<=\\p{L}),(?=\\p{L})");
    private static final Pattern BETWEEN_SENTENCES =
            Pattern.compile("(?<=[" + FinalMarks.ALL + "])\\s*/\\s*(?=\\p{L})");
    private static final Pattern WORD = Pattern.compile("(?=.*\\p{L})[^\\s/," + FinalMarks.WIDE + "]+");

    private AnswerLists() {}

    /**
     * The answers in a cell. A word's answers are parted by slashes or commas, and a sentence's only by slashes that
     * stand between whole sentences.
     *
     * @param cue the text that the cell is the answer to
     */
    static List<String> of(String cue, String cell) {
        if (cell.indexOf('/') < 0 && cell.indexOf(',') < 0) {
            return List.of(cell);
        }
        List<String> answers = List.of();
        if (FinalMarks.endsSentence(cell)) {
            answers = split(BETWEEN_SENTENCES, cell);
            answers = answers.size() == split(SLASH, cell).size() ? answers : List.of();
        } else if (WORD.matcher(cue.strip()).matches()) {
            answers = split(SLASH_OR_COMMA, cell);
        }
        return answers.isEmpty() ? List.of(cell) : answers;
    }

    private static List<String> split(Pattern separator, String cell) {
        return separator.splitAsStream(cell).filter(part -> !part.isBlank()).toList();
    }
}
