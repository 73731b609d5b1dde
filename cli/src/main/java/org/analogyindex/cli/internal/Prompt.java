package org.analogyindex.cli.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.analogyindex.core.BadInputException;

/** Asks a person for one {@code A : B :: C} after another. The prompt itself goes to standard error. */
public final class Prompt {
    private static final Pattern UNKNOWN = Pattern.compile(":\\s*\\?$");

    private Prompt() {}

    /** Answers A, B and C, and prints the reply. */
    public interface Answerer {
        void answer(List<String> question) throws IOException;
    }

    /** Answers each line until the input ends, or says {@code quit}. A bad line is reported, and the prompt goes on. */
    public static void run(Terminal terminal, BufferedReader in, Answerer answerer) throws IOException {
        terminal.note("Type a question as  A : B :: C  and press Enter. Ctrl-D or 'quit' ends.");
        while (true) {
            terminal.err().print("analogy> ");
            terminal.err().flush();
            String line = in.readLine();
            if (line == null) {
                terminal.err().println();
                return;
            }
            if (List.of("quit", "exit").contains(line.strip())) {
                return;
            }
            try {
                if (!line.isBlank()) {
                    answerer.answer(terms(line.strip()));
                }
            } catch (BadInputException e) {
                terminal.error(String.valueOf(e.getMessage()));
            }
        }
    }

    /** A, B and C. Colons with spaces around them win over bare ones, and tabs over both. */
    static List<String> terms(String line) {
        List<String> cells = List.of(line.split("\t", -1));
        if (cells.size() == 3) {
            return cells;
        }
        String[] ratios = split(UNKNOWN.matcher(line).replaceFirst(""), "::");
        String[] first = split(ratios[0], ":");
        return List.of(first[0].strip(), first[1].strip(), ratios[1].strip());
    }

    private static String[] split(String text, String separator) {
        String spaced = " " + separator + " ";
        String[] parts = text.split(text.contains(spaced) ? spaced : separator, -1);
        if (parts.length != 2) {
            throw new BadInputException("write A : B :: C, or put tabs between the three if they hold colons");
        }
        return parts;
    }
}
