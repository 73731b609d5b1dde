package org.analogyindex.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.analogyindex.core.BadInputException;

/** Reads the terms of an analogy as people type them: one by one, or as {@code A : B :: C : ?}. */
public final class TypedAnalogy {
    private static final Pattern UNKNOWN = Pattern.compile(":\\s*[?？]?$");

    private TypedAnalogy() {}

    /**
     * The terms that a command's arguments give. They are the terms themselves, perhaps with a last {@code ?} for D, or
     * else the whole analogy, in quotes or not. The caller checks how many there are.
     *
     * @param count 3 for a question, and 4 for a whole analogy
     */
    public static List<String> ofArguments(List<String> arguments, int count) {
        boolean isWhole = arguments.size() == 1
                ? arguments.get(0).contains("::")
                : arguments.size() != count && arguments.contains("::");
        if (isWhole) {
            return ofLine(String.join(" ", arguments).strip(), count);
        }
        return count == 3 && arguments.size() == 4 && arguments.get(3).equals("?")
                ? arguments.subList(0, 3)
                : arguments;
    }

    /** The terms of one line. Colons with spaces around them win over bare ones, and tabs over both. */
    static List<String> ofLine(String line, int count) {
        List<String> cells = List.of(line.split("\t", -1));
        if (cells.size() == count) {
            return cells;
        }
        List<String> ratios = halves(count == 3 ? UNKNOWN.matcher(line).replaceFirst("") : line, "::", count);
        List<String> terms = new ArrayList<>(halves(ratios.get(0), ":", count));
        if (count == 3 && ratios.get(1).contains(" : ")) {
            throw misread(count);
        }
        terms.addAll(count == 3 ? List.of(ratios.get(1)) : halves(ratios.get(1), ":", count));
        return terms;
    }

    private static List<String> halves(String text, String separator, int count) {
        String spaced = " " + separator + " ";
        String[] parts = text.split(text.contains(spaced) ? spaced : separator, -1);
        if (parts.length != 2) {
            throw misread(count);
        }
        return List.of(parts[0].strip(), parts[1].strip());
    }

    private static BadInputException misread(int count) {
        return new BadInputException("write A : B :: C : " + (count == 3 ? "?" : "D")
                + ", or put tabs between the terms if they hold colons");
    }
}
