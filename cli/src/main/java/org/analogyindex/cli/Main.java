package org.analogyindex.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.LuceneStartup;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.indexer.internal.command.ErrorText;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point: picks the subcommand, and turns faults into one line and an exit status. */
@Command(
        name = "analogy",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpAutoWidth = false,
        usageHelpWidth = 100,
        description = "Finds, solves and measures formal analogies between sentences.",
        footerHeading = "%nExample:%n",
        footer = "  analogy solve \"I like tea.\" \"I like coffee.\" \"I like hot tea.\"")
public final class Main {
    private static final LuceneStartup LUCENE = new LuceneStartup();

    private Main() {}

    public static void main(String[] args) {
        // Java cannot tell which streams are terminals, so the launcher says.
        String terminals = System.getProperty("analogy.terminals", "");
        System.exit(run(
                new Terminal(
                        new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), terminals),
                args));
    }

    /** Runs one command, and returns its exit status. */
    public static int run(Terminal terminal, String... args) {
        Map<String, Supplier<Subcommand>> commands = commands();
        CommandLine line = new CommandLine(new Main());
        // Describing a command to picocli takes reflection, so only the one that will run is described.
        boolean all = args.length == 0 || !commands.containsKey(args[0]) || args[0].equals("completion");
        commands.forEach((name, maker) -> {
            if (all || args[0].equals(name)) {
                Subcommand command = maker.get();
                command.terminal = terminal;
                line.addSubcommand(name, command);
            }
        });
        return execute(line, terminal, args);
    }

    /** Runs any command as this program does, with a fault as one line, and returns its exit status. */
    public static int execute(CommandLine line, Terminal terminal, String... args) {
        line.setOut(terminal.textOut())
                .setErr(terminal.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
        if (args.length == 0) {
            line.usage(terminal.err());
            return Exit.BAD_INPUT;
        }
        // Lambdas as picocli's handlers would keep its classes out of the class archive.
        try {
            CommandLine.ParseResult parsed = line.parseArgs(args);
            LUCENE.await();
            return new CommandLine.RunLast().execute(parsed);
        } catch (ParameterException e) {
            return usageFault(terminal, e);
        } catch (CommandLine.ExecutionException e) {
            return fault(terminal, e.getCause() instanceof Exception cause ? cause : e);
        } catch (RuntimeException e) {
            return fault(terminal, e);
        } catch (OutOfMemoryError e) {
            return outOfMemory(terminal);
        }
    }

    /** By now the command's data is unreachable, so there is room to speak. */
    private static int outOfMemory(Terminal terminal) {
        long megabytes = Heap.SIZE >> 20;
        Hint ways = Hint.of("allow more, as in %s, or use a smaller corpus or fewer --threads", Heap.twiceAsLarge());
        terminal.error("out of memory with a heap of " + megabytes + " MB: " + ErrorText.ANALOGY.of(ways));
        return Exit.BAD_INPUT;
    }

    private static Map<String, Supplier<Subcommand>> commands() {
        Map<String, Supplier<Subcommand>> commands = new LinkedHashMap<>();
        commands.put("serve", ServeCommand::new);
        commands.put("index", IndexCommand::new);
        commands.put("solve", SolveCommand::new);
        commands.put("find", FindCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("pairs", PairsCommand::new);
        commands.put("edits", EditsCommand::new);
        commands.put("clusters", ClustersCommand::new);
        commands.put("grids", GridsCommand::new);
        commands.put("generate", GenerateCommand::new);
        commands.put("inflect", InflectCommand::new);
        commands.put("stats", StatsCommand::new);
        commands.put("export", ExportCommand::new);
        commands.put("dataset", DatasetCommand::new);
        commands.put("vectors", VectorsCommand::new);
        commands.put("nearest", NearestCommand::new);
        commands.put("evaluate", EvaluateCommand::new);
        commands.put("download", DownloadCommand::new);
        commands.put("verify", VerifyCommand::new);
        commands.put("study", StudyCommand::new);
        commands.put("completion", CompletionCommand::new);
        return commands;
    }

    private static int usageFault(Terminal terminal, ParameterException fault) {
        terminal.error(ErrorText.ANALOGY.of(fault));
        return Exit.BAD_INPUT;
    }

    private static int fault(Terminal terminal, Exception fault) {
        if (terminal.isOutputClosed()) {
            return Exit.DONE;
        }
        for (Throwable link = fault; link != null; link = link.getCause()) {
            if (link instanceof OutOfMemoryError) { // Lucene and thread pools wrap it.
                return outOfMemory(terminal);
            }
        }
        Exception cause =
                fault instanceof UncheckedIOException wrapped ? Objects.requireNonNull(wrapped.getCause()) : fault;
        Exception worded = cause instanceof IOException io ? IoErrors.cannot("finish", io) : cause;
        if (!(worded instanceof AnalogyException error)) {
            // Left to picocli, this would exit with 1, which a script takes for "no answer".
            terminal.error("this is a fault of ours, unless 'analogy verify' finds the index damaged:");
            fault.printStackTrace(terminal.err());
            return Exit.BAD_INPUT;
        }
        terminal.error(ErrorText.ANALOGY.of(error));
        return Exit.BAD_INPUT;
    }

    /** Reads the version from the jar. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "analogy "
                        + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }
}
