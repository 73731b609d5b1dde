package org.analogyindex.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.SampleVectors;
import org.analogyindex.encoder.RememberedEncoders;
import org.analogyindex.server.AnalogyServer;
import org.analogyindex.server.ServerOptions;
import org.apache.commons.io.function.Uncheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Serves the web page and the HTTP API, and picks up rebuilt indexes, until it is stopped.",
        footer = "  analogy serve -i english -i french --port 8080")
final class ServeCommand extends Subcommand {
    @Option(
            names = {"-i", "--index"},
            paramLabel = "DIR",
            description = "An index's folder (default: index-data/default). Repeat it to serve several.")
    private List<Path> folders = new ArrayList<>();

    @Option(names = "--port", paramLabel = "N", description = "0 takes any free port (default: ${DEFAULT-VALUE}).")
    private int port = ServerOptions.DEFAULT_PORT;

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "The address to listen on (default: ${DEFAULT-VALUE}, which is this machine only).")
    private String host = ServerOptions.DEFAULT_HOST;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "How long one query may run (default: ${DEFAULT-VALUE}).")
    private double seconds = ServerOptions.DEFAULT_SECONDS;

    @Option(
            names = "--cors",
            paramLabel = "ORIGIN",
            description = "A site whose pages may call the API, or * for all (default: none). May be repeated.")
    private List<String> origins = new ArrayList<>();

    @Option(
            names = "--endpoint",
            paramLabel = "URL",
            description = "An endpoint that made a vector set, and may be sent the sentences that anyone asks about"
                    + " (default: none). May be repeated.")
    private List<String> endpoints = new ArrayList<>();

    @Option(
            names = "--until-input-ends",
            description = "Stop when standard input closes, so as not to outlive the program that started the server.")
    private boolean untilInputEnds;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Path> served = folders.isEmpty() ? List.of(IndexOption.defaultIndex(terminal)) : folders;
        Duration timeLimit = Duration.ofMillis((long) Math.ceil(seconds * 1000));
        // The models stay loaded until the process ends.
        RememberedEncoders encoders = new RememberedEncoders(endpoints.toArray(String[]::new));
        ServerOptions options = new ServerOptions(served, host, port, timeLimit, origins, encoders::of);
        if (folders.isEmpty()) {
            SampleVectors.addIfMissing(terminal, served.get(0));
        }
        AnalogyServer server = AnalogyServer.start(options, terminal::note);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Uncheck.run(server::close)));
        if (!server.isPrivate()) {
            terminal.note("Anyone who can reach " + host + " can read these indexes: the server asks for no password.");
        }
        terminal.note("Serving " + String.join(", ", server.indexNames()) + ". Ctrl-C stops it. Open:");
        terminal.println(server.url());
        if (untilInputEnds) {
            System.in.transferTo(OutputStream.nullOutputStream()); // Exiting then runs the hook that stops the server.
        } else {
            server.join();
        }
        return Exit.DONE;
    }
}
