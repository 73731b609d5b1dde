package org.analogyindex.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds other programs. A test that asks is skipped, visibly, where one is missing, but in CI it fails. */
public final class Programs {
    private Programs() {}

    /** The program with the first of these names that is on the PATH. */
    public static File onPath(String... names) {
        Optional<File> found = Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
        assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), names[0] + " is not on the PATH");
        return found.orElseThrow(() -> new AssertionError("CI must have " + names[0] + " on the PATH"));
    }
}
