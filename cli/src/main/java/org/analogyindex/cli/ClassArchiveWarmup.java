package org.analogyindex.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.cli.internal.Terminal;
import org.apache.lucene.util.IOUtils;

/**
 * Runs the common commands once, silently, on the sample corpus. The launcher has the JVM archive the classes that this
 * loads, so that each later command starts sooner.
 */
public final class ClassArchiveWarmup {
    private static final List<List<String>> QUESTIONS = List.of(
            List.of("solve", "I like tea.", "I like coffee.", "I like hot tea."),
            List.of("solve", "I walk.", "I walked.", "You talk.", "--format=json"),
            List.of("find", "I like tea."),
            List.of("find", "I like cold tea.", "--format=tsv"),
            List.of("check", "a", "a b", "c", "c b"),
            List.of("pairs", "--edit=tea>*"),
            List.of("edits", "--adds=not"),
            List.of("clusters"),
            List.of("grids"),
            List.of("stats", "--format=csv"));

    private ClassArchiveWarmup() {}

    /** Takes the path of the sample corpus. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("analogy");
        try {
            run(List.of("index", args[0], "--scheme=char"), folder);
            run(List.of("index", args[0]), folder);
            QUESTIONS.forEach(question -> run(question, folder));
        } finally {
            IOUtils.rm(folder);
        }
    }

    private static void run(List<String> command, Path index) {
        List<String> arguments = new ArrayList<>(command);
        arguments.add("--index=" + index);
        OutputStream nowhere = OutputStream.nullOutputStream();
        Main.run(new Terminal(nowhere, nowhere, ""), arguments.toArray(new String[0]));
    }
}
