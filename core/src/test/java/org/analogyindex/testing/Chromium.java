package org.analogyindex.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the browser. A test that asks is skipped, visibly, where it is missing, but in CI it fails. */
public final class Chromium {
    private Chromium() {}

    public static File browser() {
        return onPath("chromium", "chromium-browser", "google-chrome");
    }

    public static File driver() {
        return onPath("chromedriver");
    }

    /** The arguments for a headless browser that reaches nothing but this machine. */
    public static List<String> arguments() {
        List<String> arguments = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--window-size=1100,900"));
        if ("root".equals(System.getProperty("user.name"))) {
            arguments.add("--no-sandbox");
        }
        return arguments;
    }

    private static File onPath(String... names) {
        Optional<File> found = Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
        assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), names[0] + " is not on the PATH");
        return found.orElseThrow(() -> new AssertionError("CI must have " + names[0] + " on the PATH"));
    }
}
