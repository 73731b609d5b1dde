package org.analogyindex.cli;

import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Watches the system calls of a whole process, so that native libraries are seen too. */
class NoConnectionTest {
    private static final String UNSEEN = "i like cold tea .";

    @Test
    void withNoEndpointOptionNothingOpensAConnection(@TempDir Path folder) throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(place -> Files.isExecutable(Path.of(place, "strace"))),
                "strace is not on the PATH");
        new Workspace(folder).buildBase();
        try (FakeEndpoint endpoint = new FakeEndpoint()) {
            assertThat(networkCalls(folder, endpoint.url()))
                    .as("with --endpoint")
                    .isNotEmpty();
            assertThat(networkCalls(folder)).isEmpty();
            assertThat(endpoint.requests).hasSize(1);
        }
    }

    /** The calls that name an internet address, while {@link Commands} runs. */
    private static List<String> networkCalls(Path folder, String... endpoint) throws Exception {
        Path trace = folder.resolve("trace");
        ProcessBuilder child = Child.builder(
                Commands.class,
                List.of(),
                Stream.concat(Stream.of(folder), Stream.of(endpoint)).toArray());
        child.command()
                .addAll(
                        0,
                        List.of(
                                "strace",
                                "-f",
                                "--seccomp-bpf",
                                "-e",
                                "trace=connect,sendto,sendmsg,sendmmsg",
                                "-o",
                                trace.toString()));
        Run run = Child.finish(child.start());
        assertThat(run.status()).as(run.err()).isZero();
        return Files.readAllLines(trace).stream()
                .filter(call -> call.contains("AF_INET"))
                .toList();
    }

    /** Given a folder and a URL, makes a set by that endpoint. Given the folder alone, does all else with encoders. */
    public static final class Commands {
        public static void main(String[] args) {
            Workspace work = new Workspace(Path.of(args[0]));
            if (args.length > 1) {
                work.ok("vectors", "add", "remote", "--endpoint", args[1], "--model", "m");
                return;
            }
            work.ok("vectors", "add", "local", "--model", "minilm");
            work.ok("index", work.file("more.txt", List.of("owls hunt mice .")), "--append");
            work.ok("nearest", UNSEEN, "--vectors", "local");
            work.ok("evaluate", "local", "remote");
            work.run("nearest", UNSEEN, "--vectors", "remote");
            work.run("solve", BASE.get(0), BASE.get(1), UNSEEN, "--vectors", "remote");
            work.run("vectors", "add", "remote");
        }

        private Commands() {}
    }
}
