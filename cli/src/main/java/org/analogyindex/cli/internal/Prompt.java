package org.analogyindex.cli.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.command.ErrorText;
import org.apache.lucene.util.IOConsumer;

/** Asks a person for one {@code A : B :: C} after another. The prompt itself goes to standard error. */
public final class Prompt {
    private Prompt() {}

    /** Answers each line until the input ends, or says {@code quit}. A bad line is reported, and the prompt goes on. */
    public static void run(Terminal terminal, BufferedReader in, IOConsumer<List<String>> answerer) throws IOException {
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
                    answerer.accept(TypedAnalogy.ofLine(line.strip(), 3));
                }
            } catch (BadInputException e) {
                terminal.error(ErrorText.ANALOGY.of(e));
            }
        }
    }
}
