package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Starts JVMs, for what cannot be seen within one: signals, pipes, locales and heap limits. */
final class Child {
    private Child() {}

    /** Starts a main class on the tests' class path, tuned to cost little. */
    static Process start(Class<?> main, List<String> jvmOptions, Object... arguments) throws IOException {
        return startIn(Path.of("."), main, jvmOptions, arguments);
    }

    /** The same, in another working directory. */
    static Process startIn(Path folder, Class<?> main, List<String> jvmOptions, Object... arguments)
            throws IOException {
        return builder(main, jvmOptions, arguments).directory(folder.toFile()).start();
    }

    /** The same, not yet started, so that its command and environment can be changed. */
    static ProcessBuilder builder(Class<?> main, List<String> jvmOptions, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(jvmOptions);
        command.add(main.getName());
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("LC_ALL", "C");
        builder.environment().remove("JAVA_TOOL_OPTIONS"); // The JVM would announce it on standard error.
        return builder;
    }

    /** Waits for the end of a child that writes little to standard error. */
    static Run finish(Process child) throws IOException, InterruptedException {
        String out = new String(child.getInputStream().readAllBytes(), UTF_8);
        String err = new String(child.getErrorStream().readAllBytes(), UTF_8);
        return new Run(child.waitFor(), out, err);
    }
}
