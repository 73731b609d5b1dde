package org.analogyindex.cli.internal;

import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Compared;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.embedding.Nearest;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code solve} that set an encoder's answers beside the formal ones. */
public final class VectorsOption {
    @Option(
            names = "--vectors",
            paramLabel = "NAME",
            description = "Also give the nearest sentences by these stored vectors, and their rank of the right D.")
    private @Nullable String name;

    @Option(names = "--nearest", paramLabel = "K", description = "With --vectors: how many to list (default: 5).")
    private int nearest = 5;

    private @Nullable Embeddings embeddings;

    public boolean isGiven() {
        return name != null;
    }

    /** Takes the index that holds the vectors, and refuses a name that it lacks. */
    public void use(AnalogyIndex index) {
        if (name != null) {
            embeddings = index.embeddings();
            embeddings.summary(name);
        }
    }

    /** A writer of solutions, each with the encoder's reply if that was asked for. */
    public ResultWriter<Solution> open(
            Terminal terminal, FormatOption format, boolean many, Function<Solution, String> text) throws IOException {
        if (name == null) {
            return format.open(terminal, Tables.SOLUTION, many, text);
        }
        String set = name;
        Embeddings sets = Objects.requireNonNull(embeddings);
        ResultWriter<Compared> writer =
                format.open(terminal, Compared.TABLE, many, both -> text.apply(both.solution()) + text(both.encoder()));
        return new ResultWriter<>() {
            @Override
            public void write(Solution solution) throws IOException {
                writer.write(sets.compare(set, solution, nearest));
            }

            @Override
            public void finish() throws IOException {
                writer.finish();
            }
        };
    }

    private static String text(Nearest reply) {
        StringBuilder text = new StringBuilder("\nNearest to B - A + C by " + reply.vectors() + ", among "
                + ResultText.count(reply.candidates(), "sentence", "sentences") + ":");
        for (Nearest.Neighbour neighbour : reply.neighbours()) {
            text.append(String.format(Locale.ROOT, "\n  %6.3f  ", neighbour.score()))
                    .append(Terminal.plain(neighbour.d()))
                    .append(neighbour.right() ? "  (right)" : "");
        }
        reply.missing().forEach(sentence -> text.append("\n  No vector: ").append(Terminal.plain(sentence)));
        Nearest.Ranked right = reply.right();
        if (right != null) {
            text.append(
                    "\nThe right answer has rank " + ResultText.number(right.rank()) + " with A, B and C excluded, and "
                            + ResultText.number(right.rankAllowed()) + " with them allowed.");
        }
        return text.toString();
    }
}
