package org.analogyindex.lexicon.internal.words;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.jspecify.annotations.Nullable;

/**
 * The data files of one language. A line is {@code kind: left} or {@code kind: left -> right}. One that starts with a
 * space goes on from the line before, and one that starts with {@code #} is a comment. {@code include: FILE} reads another
 * file. The English files explain each kind where they first use it.
 */
public record LanguageData(List<Line> lines) {
    private static final String FOLDER = "org/analogyindex/lexicon/";

    /** One statement. With no arrow, its right side is empty. */
    public record Line(String kind, String left, String right) {
        public List<String> leftWords() {
            return wordsOf(left);
        }

        public List<String> rightWords() {
            return wordsOf(right);
        }
    }

    /** Reads one of the files that are built in, such as {@code en/words.txt}. */
    public static LanguageData read(String file) {
        return parse(new String(resource(FOLDER + file), StandardCharsets.UTF_8));
    }

    public static LanguageData parse(String text) {
        List<Line> lines = new ArrayList<>();
        for (String line : text.replace("\n ", " ").split("\n", -1)) {
            if (!line.isBlank() && !line.startsWith("#")) {
                int colon = line.indexOf(':');
                int arrow = line.indexOf(" -> ");
                String kind = line.substring(0, colon);
                String left = line.substring(colon + 1, arrow < 0 ? line.length() : arrow)
                        .strip();
                if (kind.equals("include")) {
                    lines.addAll(read(left).lines);
                } else {
                    lines.add(new Line(
                            kind,
                            left,
                            arrow < 0 ? "" : line.substring(arrow + 4).strip()));
                }
            }
        }
        return new LanguageData(lines);
    }

    /** The bytes of a file on the class path. */
    public static byte[] resource(String path) {
        // The module looks on the class path alone. The class would first search the whole JDK, which slows a start.
        try (InputStream in = LanguageData.class.getModule().getResourceAsStream(path)) {
            if (in == null) {
                throw new BadInputException(
                        "lexicon",
                        "the jar that holds " + path + " is missing",
                        Hint.of(
                                "keep the dictionaries' jars beside the program's, or build with %s none",
                                Hint.option("lexicon")));
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The lines of one kind, in order. */
    public List<Line> all(String kind) {
        List<Line> found = new ArrayList<>();
        for (Line line : lines) {
            if (line.kind.equals(kind)) {
                found.add(line);
            }
        }
        return found;
    }

    /** The left side of the first line of a kind, or null. */
    public @Nullable String value(String kind) {
        List<Line> found = all(kind);
        return found.isEmpty() ? null : found.get(0).left;
    }

    /** What stands between spaces. */
    public static List<String> wordsOf(String text) {
        List<String> words = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            if (!word.isEmpty()) {
                words.add(word);
            }
        }
        return words;
    }
}
