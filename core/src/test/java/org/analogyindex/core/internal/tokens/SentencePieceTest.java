package org.analogyindex.core.internal.tokens;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.scheme.Scheme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Watches DJL's classes load in a fresh JVM. The watcher withholds any that could reach the network. */
class SentencePieceTest {
    @TempDir
    Path cache;

    @Test
    void theOptOutIsSetBeforeAnyDjlClassLoads() throws Exception {
        assertThat(run("unigram"))
                .contains("loads ai.djl.sentencepiece.jni.LibUtils")
                .doesNotContain("withheld")
                .contains("[▁hi]");
        assertThat(cache.toFile().list()).singleElement().asString().endsWith(System.getProperty("os.arch"));
    }

    @Test
    void otherSchemesLoadNoDjlClass() throws Exception {
        assertThat(run("plain")).isEqualToIgnoringNewLines("[hi][hi][h, i]");
    }

    @Test
    void aPlatformWithoutTheLibraryGetsAClearMessage() throws Exception {
        assertThat(run("unigram", "-Dos.arch=sparc"))
                .containsPattern("cannot load SentencePiece on .* sparc \\(java.lang.\\w+: .+\\)")
                .contains("glibc and libstdc++", "libatomic", "macOS 14")
                .doesNotContain("withheld");
    }

    private String run(String what, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(options));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Watcher.class.getName(), what));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("DJL_CACHE_DIR", cache.toString());
        Process child = builder.start();
        String output = new String(child.getInputStream().readAllBytes(), UTF_8);
        assertThat(child.waitFor()).as(output).isZero();
        return output;
    }

    /** Loads the product afresh. It withholds all of DJL until the opt-out is set, and its reporting class always. */
    public static final class Watcher extends URLClassLoader {
        private Watcher(URL[] classPath) {
            super(classPath, getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith("ai.djl.")) {
                boolean optedOut = Boolean.getBoolean("ai.djl.offline") && Boolean.getBoolean("OPT_OUT_TRACKING");
                if (!optedOut || name.endsWith(".Ec2Utils")) {
                    System.out.println("withheld " + name);
                    throw new ClassNotFoundException(name);
                }
                System.out.println("loads " + name);
            }
            return super.findClass(name);
        }

        public static void main(String[] args) throws Exception {
            List<URL> classPath = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                classPath.add(Path.of(entry).toUri().toURL());
            }
            try (Watcher watcher = new Watcher(classPath.toArray(new URL[0]))) {
                watcher.loadClass(User.class.getName()).getMethod(args[0]).invoke(null);
            }
        }
    }

    /** What runs under the watcher. */
    public static final class User {
        private User() {}

        public static void plain() {
            for (Scheme scheme : List.of(Scheme.WORD, Scheme.SPACE, Scheme.CHAR)) {
                System.out.println(Tokenizer.of(scheme, false).tokens("hi"));
            }
        }

        public static void unigram() {
            try {
                byte[] model = SubwordSplitterTest.model(Scheme.UNIGRAM, "▁hi");
                System.out.println(Tokenizer.of(Scheme.UNIGRAM, false, model).tokens("hi"));
            } catch (BadInputException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
