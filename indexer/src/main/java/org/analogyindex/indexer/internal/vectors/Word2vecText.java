package org.analogyindex.indexer.internal.vectors;

import com.fasterxml.jackson.core.io.NumberInput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.LineReader;

/**
 * Reads word2vec's text format: a line with the numbers of rows and of dimensions, and then a key and its numbers on
 * each line. Numbers are taken from the right, so a key may hold spaces and may end in a number. GloVe's files lack the
 * first line, and their dimension is the fewest numbers that any of the first rows ends in.
 */
final class Word2vecText {
    static final Pattern HEADER = Pattern.compile("\\s*(\\d{1,18})[ \\t]+(\\d{1,18})\\s*");

    static final Pattern NUMBER = Pattern.compile("(?i)[-+]?((\\d++\\.?\\d*+|\\.\\d++)(e[-+]?\\d++)?|nan|inf)");

    /** How many of the first rows are searched for a key, to tell a blank key from an indented row. */
    private static final int KEYED_ROWS = 20;

    private Word2vecText() {}

    static void read(LineReader lines, RowSink sink) throws IOException {
        String line = nextFilled(lines);
        Matcher header = HEADER.matcher(line);
        boolean declared = header.matches();
        long rows = declared ? Long.parseLong(header.group(1)) : -1;
        long dimension = declared ? Long.parseLong(header.group(2)) : trailingNumbers(lines);
        sink.expect(rows, dimension);
        double[] values = new double[(int) dimension];
        boolean keyed = lines.head().stream()
                .skip(declared ? 1 : 0)
                .limit(KEYED_ROWS)
                .anyMatch(row -> row.strip().split("[ \\t]+", -1).length > dimension);
        long read = 0;
        for (line = declared ? nextFilled(lines) : line; !line.isEmpty(); line = nextFilled(lines)) {
            String key = parse(lines, line, values);
            // A key may be empty, or a kind of white space. A row with nothing at all before its numbers has none.
            boolean none = key.isEmpty() || (key.isBlank() && !keyed);
            sink.accept(none ? null : key.strip(), values, "line " + lines.number());
            read++;
        }
        if (declared && read != rows) {
            throw new BadInputException(lines.file() + " has " + read + " rows where its first line declares " + rows
                    + ": write it again, or correct that line");
        }
    }

    /** The next line that is not blank, or the empty string at the end. */
    private static String nextFilled(LineReader lines) throws IOException {
        String line = lines.next();
        while (line != null && line.isBlank()) {
            line = lines.next();
        }
        return line == null ? "" : line;
    }

    /** Fills the values from the end of the line, and returns what stands before them. */
    private static String parse(LineReader lines, String line, double[] values) {
        int start = line.length();
        for (int i = values.length - 1; i >= 0; i--) {
            int end = start;
            while (end > 0 && line.charAt(end - 1) <= ' ') {
                end--;
            }
            start = end;
            while (start > 0 && line.charAt(start - 1) > ' ') {
                start--;
            }
            String word = line.substring(start, end);
            try {
                values[i] = NumberInput.parseDouble(word, true);
            } catch (NumberFormatException e) {
                throw lines.fault(
                        lines.number(),
                        "should end in " + values.length + " numbers such as -0.25, with spaces between them, but has "
                                + (word.isEmpty()
                                        ? "fewer"
                                        : "'" + word.substring(0, Math.min(40, word.length())) + "'"));
            }
        }
        return line.substring(0, start);
    }

    /** The dimension of a file with no header. Most rows must agree on it, or one short row would shift all keys. */
    private static int trailingNumbers(LineReader lines) {
        List<String> head = lines.head();
        int[] counts = new int[head.size()];
        int least = -1;
        int filled = 0;
        for (int i = 0; i < counts.length; i++) {
            String[] words = head.get(i).strip().split("[ \\t]+", -1);
            while (counts[i] < words.length
                    && NUMBER.matcher(words[words.length - 1 - counts[i]]).matches()) {
                counts[i]++;
            }
            if (!head.get(i).isBlank()) {
                filled++;
                least = least < 0 || counts[i] < counts[least] ? i : least;
            }
        }
        if (least < 0) {
            throw new BadInputException(lines.file() + " holds no vectors");
        }
        int dimension = counts[least];
        if (dimension == 0) {
            throw lines.fault(
                    least + 1L,
                    "does not end in numbers such as -0.25, with spaces between them; vectors are read from .npy,"
                            + " safetensors, word2vec text or binary, CSV and JSON Lines");
        }
        if (2 * Arrays.stream(counts).filter(count -> count == dimension).count() <= filled) {
            throw lines.fault(
                    least + 1L,
                    "ends in fewer numbers than most lines; if that is right, start the file with a line that gives"
                            + " the numbers of rows and of dimensions");
        }
        return dimension;
    }
}
