package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
    @Test
    void theArchiveRunsThroughALinkFromAReadOnlyFolderWithSpaces(@TempDir Path folder) throws Exception {
        Map<String, String> environment = Map.of(
                "ARCHIVES", Shell.ROOT.resolve("cli/target").toString(),
                "XDG_CACHE_HOME", folder.resolve("my cache").toString(),
                "LC_ALL", "C");
        Run run = Shell.run(folder, environment, """
                mkdir "my programs" "my work"
                tar -xzf "$ARCHIVES"/analogy-index-*.tar.gz -C "my programs" --strip-components=1
                chmod -R a-w "my programs"
                trap 'chmod -R u+w "../my programs"' EXIT
                find "my programs" > before.txt
                cd "my work"
                ln -s "../my programs/bin/analogy" linked
                ./linked --version
                ./linked solve "I like tea." "I like coffee." "I like hot tea." --format tsv
                ./linked solve "thé" "thé glacé" "café" --format tsv
                ./linked solve "Ich spiele." "Ich spielte." "Wir gehen." --format tsv
                ./linked solve France Paris Japan --format tsv
                ./linked index "../my programs/index-data/sample/de.txt" --scheme bpe -i "größe" > /dev/null
                JAVA_OPTS=-XX:+UseG1GC ./linked stats > /dev/null
                ANALOGY_JAVA_OPTS="-Xmx1g -XX:+UseSerialGC" ./linked clusters --edit "in > through" > /dev/null
                JAVA_OPTS=-Xmx1zz ./linked stats 2> /dev/null || echo "bad option: $?"
                ./linked completion | bash -n
                (cd .. && find "my programs" | cmp - before.txt)
                """);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.lines().get(0)).matches("analogy \\d+\\.\\d+\\.\\d+");
        assertThat(run.out()).contains("I like hot coffee.\tattested", "café glacé\tgenerated", "bad option: 2");
        assertThat(run.out()).as("by a lexicon, and by the encoder").contains("Wir gingen.", "Tokyo");
        assertThat(run.err()).as("no warnings").hasLineCount(1).contains("sample corpus");
        assertThat(Files.isDirectory(folder.resolve("my work/index-data/default")))
                .isTrue();
    }
}
