package org.analogyindex.research.study;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.indexer.internal.corpus.CorpusReader;
import org.analogyindex.indexer.internal.corpus.NamedCorpus;
import org.analogyindex.indexer.internal.corpus.SkippedLines;
import org.apache.commons.codec.digest.DigestUtils;

/** Reads, samples, names and hashes the corpora. All are read before the first run, so a bad file is refused early. */
final class StudyCorpusReader {
    private final StudyOptions options;
    private final Progress progress;
    private final Set<String> folders = new HashSet<>();
    private final Map<String, Integer> families = new HashMap<>();
    private final Map<String, String> hashes = new HashMap<>();

    private StudyCorpusReader(StudyOptions options, Progress progress) {
        this.options = options;
        this.progress = progress;
    }

    static List<StudyCorpus> read(List<String> files, StudyOptions options, Progress progress) {
        progress.stage("Reading", -1);
        List<NamedCorpus> corpora = new LinkedHashSet<>(files)
                .stream()
                        .flatMap(file -> CorpusReader.corpora(file, options.read()).stream())
                        .toList();
        StudyCorpusReader reader = new StudyCorpusReader(options, progress);
        List<StudyCorpus> read = new ArrayList<>();
        for (NamedCorpus corpus : corpora) {
            boolean shared = corpora.stream()
                    .anyMatch(other -> other.name().equalsIgnoreCase(corpus.name())
                            && !other.file().equals(corpus.file()));
            read.add(reader.read(corpus, shared));
        }
        return read;
    }

    private StudyCorpus read(NamedCorpus corpus, boolean sharesName) {
        boolean column = !corpus.options().equals(options.read());
        Path file = Path.of(corpus.file()).toAbsolutePath().normalize();
        Path home = column || file.getParent() == null ? file : file.getParent();
        boolean stdin = corpus.file().equals("-");
        String own = stdin ? "stdin" : corpus.name();
        String name = unique(sharesName ? home.getFileName() + "/" + own : own);
        String source = (stdin ? "standard input" : corpus.file())
                + (column ? ", column " + corpus.options().column() : "");

        List<Source> lines = new ArrayList<>();
        SkippedLines skipped = CorpusReader.read(corpus.file(), corpus.options(), lines::add, progress);
        if (lines.isEmpty()) {
            throw new BadInputException(source + " has no sentences", Hint.of("leave it out of the study"));
        }
        CorpusTexts text = new CorpusTexts();
        if (options.sample() == null) {
            lines.forEach(text::add);
            text.skip(skipped);
        } else {
            new CorpusSample(options.sample(), options.seed())
                    .draw(source, lines, options.build().keepCase())
                    .forEach(text::add);
        }
        families.putIfAbsent(home.toString(), families.size());
        String hash = !stdin && Files.isRegularFile(file)
                ? hashes.computeIfAbsent(corpus.file(), StudyCorpusReader::hashOfFile)
                : hashOfLines(lines) + " (of its sentences, one a line)";
        return new StudyCorpus(name, families.getOrDefault(home.toString(), 0), source, hash, text);
    }

    private String unique(String wanted) {
        String name = wanted;
        for (int copy = 2; !folders.add(StudyCorpus.folder(name).toLowerCase(Locale.ROOT)); copy++) {
            name = wanted + "-" + copy;
        }
        return name;
    }

    private static String hashOfFile(String file) {
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            return DigestUtils.sha256Hex(in);
        } catch (IOException e) {
            throw IoErrors.cannot("read " + file, e);
        }
    }

    private static String hashOfLines(List<Source> lines) {
        return DigestUtils.sha256Hex(
                lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining()));
    }
}
