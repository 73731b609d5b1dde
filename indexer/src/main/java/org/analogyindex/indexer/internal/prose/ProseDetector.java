package org.analogyindex.indexer.internal.prose;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.tokens.FinalMarks;

/**
 * Judges whether a file's first lines are plainly running text. A list of sentences may have lines of two sentences, and
 * lines with no full stop, so neither counts alone. No library is loaded for this.
 */
public final class ProseDetector {
    private static final int NARROWEST = 15;
    private static final int WIDEST = 200;
    /** Past so many lines, a text need not show a paragraph's end. */
    private static final int LONG_PARAGRAPH = 200;

    private ProseDetector() {}

    /**
     * A quick test that most lists of sentences fail, and that all prose passes: the lines often have a stop within them,
     * or many end without one.
     */
    public static boolean mayBeProse(List<String> lines) {
        int filled = 0;
        int open = 0;
        int stopsWithin = 0;
        for (String line : lines) {
            String text = line.strip();
            if (!text.isEmpty()) {
                filled++;
                open += FinalMarks.endsSentence(text) ? 0 : 1;
                for (int i = 0; i < text.length() - 2; i++) {
                    stopsWithin += FinalMarks.isFinalAt(text, i) ? 1 : 0;
                }
            }
        }
        return 2 * stopsWithin >= filled || 10 * open > filled;
    }

    /**
     * Whether the texts are paragraphs: a good part of them, and of their characters, hold three sentences or more. Two
     * will do if blank lines part them.
     */
    public static boolean isParagraphs(List<String> lines) {
        List<String> filled = lines.stream().filter(line -> !line.isBlank()).toList();
        boolean parted = filled.size() > 1 && lines.size() >= 2 * filled.size() - 1;
        long characters = 0;
        long paragraphCharacters = 0;
        int paragraphs = 0;
        int ends = 0;
        for (String line : filled) {
            int inner = innerEnds(line);
            ends += inner;
            characters += line.length();
            if (inner >= (parted ? 1 : 2)) {
                paragraphs++;
                paragraphCharacters += line.length();
            }
        }
        // A short file must hold four sentences or more, and nothing that looks like a list of them.
        return (paragraphs >= 3 || (ends >= 3 && (parted || isTitledParagraphs(filled, paragraphs))))
                && 10 * paragraphs >= filled.size()
                && 5 * paragraphCharacters > 2 * characters
                && 3 * ends >= 2 * filled.size();
    }

    /** Whether each line is one of the paragraphs, or could be the title of one. */
    private static boolean isTitledParagraphs(List<String> filled, int paragraphs) {
        return filled.size() <= 2 * paragraphs
                && filled.stream().filter(FinalMarks::endsSentence).count() <= paragraphs;
    }

    /**
     * The width at which the lines were wrapped, or 0 if they were not. In wrapped text, most lines that have another
     * under them are full and stop within a sentence, and the sentences end within lines or with paragraphs.
     */
    public static int wrapWidth(List<String> lines) {
        int[] lengths = lines.stream()
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.stripTrailing().length())
                .sorted()
                .toArray();
        int width = lengths.length == 0 ? 0 : lengths[lengths.length * 9 / 10];
        if (width < NARROWEST || width > WIDEST) {
            return 0;
        }
        int followed = 0;
        int broken = 0;
        int continued = 0;
        int paragraphEnds = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).stripTrailing();
            String next = i + 1 < lines.size() ? lines.get(i + 1).strip() : "";
            if (!line.isEmpty() && next.isEmpty()) {
                paragraphEnds += FinalMarks.endsSentence(line) ? 1 : 0;
            } else if (!line.isEmpty()) {
                followed++;
                if (!FinalMarks.endsSentence(line) && isFull(line, next, width)) {
                    broken++;
                    continued += Character.isUpperCase(next.codePointAt(0)) ? 0 : 1;
                }
            }
        }
        if (2 * broken <= followed || 4 * continued < broken) {
            return 0;
        }
        int ends = lines.stream().mapToInt(ProseDetector::innerEnds).sum();
        boolean prose = broken == 1
                ? ends >= 3
                : ends + paragraphEnds >= Math.max(2, broken / 10)
                        && (paragraphEnds > 0 || followed > LONG_PARAGRAPH || ends > broken);
        return prose ? width : 0;
    }

    /** Whether the first word of the next line would hardly have fitted on this one. */
    static boolean isFull(String line, String next, int width) {
        int space = next.indexOf(' ');
        int word = RunningText.isUnspaced(next.codePointAt(0)) ? 1 : space < 0 ? next.length() : space;
        return 5 * (line.length() + 1 + word) > 4 * width;
    }

    private static int innerEnds(String line) {
        // Most lines of most files have no stop before their end, and so need no pattern.
        boolean hasStop = IntStream.range(0, line.length() - 1).anyMatch(i -> FinalMarks.isFinalAt(line, i));
        return hasStop ? (int) InnerEnd.PATTERN.matcher(line).results().count() : 0;
    }

    /** The end of a sentence that another follows. A short word with a capital, such as "Mr.", is not trusted. */
    private static final class InnerEnd {
        static final Pattern PATTERN = Pattern.compile(
                "(?:[" + FinalMarks.ALL
                        + "&&[^.]]|[;\u037E](?<=\\p{IsGreek}{2}.)|\\.(?<!\\b\\p{Lu}\\p{L}{0,3}\\.|\\b[\\p{L}\\d]{1,2}\\.))"
                        + "[\"'”’»“)_]*\\h+[\"'“‘«„(_¿¡]*[\\p{Lu}\\p{Lo}]|[" + FinalMarks.WIDE + "](?=[\\p{L}「“])",
                Pattern.UNICODE_CHARACTER_CLASS);
    }
}
