package org.analogyindex.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.result.Solution;

/**
 * Prints how many questions an index answers rightly and wrongly. The arguments are the index and TSV files. A row has A, B,
 * C and each acceptable reply, where "-" is none. In a file of two columns, any two rows make a question, and 100 are drawn.
 */
public final class RepliesBenchmark {
    private static final int DRAWN = 100;
    private static final double SURE = 0.9;
    private static final String NONE = "-";

    private RepliesBenchmark() {}

    public static void main(String[] args) throws IOException {
        List<Reply> all = new ArrayList<>();
        try (AnalogyIndex index = AnalogyIndex.open(Path.of(args[0]))) {
            for (String file : List.of(args).subList(1, args.length)) {
                List<Reply> replies = questions(Path.of(file)).stream()
                        .map(row -> Reply.of(index, row))
                        .toList();
                print(file, replies);
                all.addAll(replies);
            }
        }
        print("all", all);
    }

    private record Reply(boolean isRight, boolean isWrong, double score) {
        static Reply of(AnalogyIndex index, List<String> row) {
            Optional<Solution.Answer> first = index.solve(row.get(0), row.get(1), row.get(2)).answers().stream()
                    .findFirst();
            String given = plain(first.map(Solution.Answer::d).orElse(NONE));
            boolean isRight =
                    row.stream().skip(3).anyMatch(expected -> plain(expected).equals(given));
            return new Reply(
                    isRight,
                    !isRight && first.isPresent(),
                    first.map(Solution.Answer::score).orElse(0.0));
        }
    }

    /** Capitals, spaces, the full stop and contractions of "not" make no difference. */
    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT)
                .replace('’', '\'')
                .replace("can't", "cannot")
                .replace("won't", "will not")
                .replace("n't", " not")
                .replaceAll("\\h|\\.$", "");
    }

    private static List<List<String>> questions(Path file) throws IOException {
        List<List<String>> rows = Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        if (rows.get(0).size() > 2) {
            return rows;
        }
        Random random = new Random(3);
        return Stream.generate(() -> random.ints(0, rows.size())
                        .distinct()
                        .limit(2)
                        .mapToObj(rows::get)
                        .flatMap(List::stream)
                        .toList())
                .limit(DRAWN)
                .toList();
    }

    private static void print(String name, List<Reply> replies) {
        List<Reply> sure = replies.stream().filter(reply -> reply.score >= SURE).toList();
        System.out.printf(
                Locale.ROOT,
                "%s: %d questions, %d right, %d wrong; of %d that score %.1f or more, %d right%n",
                name,
                replies.size(),
                replies.stream().filter(Reply::isRight).count(),
                replies.stream().filter(Reply::isWrong).count(),
                sure.size(),
                SURE,
                sure.stream().filter(Reply::isRight).count());
    }
}
