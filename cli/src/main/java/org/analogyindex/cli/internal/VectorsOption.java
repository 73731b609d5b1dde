package org.analogyindex.cli.internal;

import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.indexer.internal.command.ErrorText;
import org.analogyindex.searcher.embedding.Compared;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.embedding.Nearest;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.embedding.MissingVectors;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code solve} that set an encoder's answers beside the formal ones. */
public final class VectorsOption implements AutoCloseable {
    @Option(
            names = "--vectors",
            paramLabel = "NAME",
            description = "Also give the nearest sentences by this vector set, and their rank of the right D.")
    private @Nullable String name;

    @Option(names = "--nearest", paramLabel = "K", description = "With --vectors: how many to list (default: 5).")
    private int nearest = 5;

    @Mixin
    private final EndpointOption endpoint = new EndpointOption();

    private @Nullable Embeddings embeddings;
    private @Nullable TextEncoder encoder;
    private boolean lackedVectors;

    public boolean isGiven() {
        if (name == null && endpoint.isGiven()) {
            throw new BadInputException("--endpoint belongs to --vectors NAME");
        }
        return name != null;
    }

    /** Takes the index that holds the vectors, and refuses a name that it lacks. */
    public void use(Terminal terminal, StoredIndex opened, IndexOption index) {
        if (isGiven()) {
            String set = Objects.requireNonNull(name);
            embeddings = opened.embeddings();
            encoder = endpoint.encoderOf(set, embeddings.madeBy(set));
            VectorUpkeep.noteFlaws(terminal, opened, set, index);
        }
    }

    /** Whether the encoder could not answer some question, since A, B or C had no vector. */
    public boolean lackedVectors() {
        return lackedVectors;
    }

    @Override
    public void close() {
        endpoint.close();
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
                Compared both = sets.compare(set, solution, nearest, encoder);
                writer.write(both);
                Optional<String> lacking = Stream.of(solution.a(), solution.b(), solution.c())
                        .filter(both.encoder().missing()::contains)
                        .findFirst();
                if (!lackedVectors && lacking.isPresent()) {
                    lackedVectors = true;
                    terminal.note("The set " + set + " has no vector for '" + lacking.get() + "': "
                            + ErrorText.ANALOGY.of(MissingVectors.hint(sets.madeBy(set))) + ".");
                }
            }

            @Override
            public void finish() throws IOException {
                writer.finish();
            }
        };
    }

    private static String text(Nearest reply) {
        StringBuilder text = new StringBuilder("\nNearest to B - A + C by " + reply.vectors() + ", among "
                + NumberText.count(reply.candidates(), "sentence") + ":");
        for (Nearest.Neighbour neighbour : reply.neighbours()) {
            text.append(String.format(Locale.ROOT, "\n  %6.3f  ", neighbour.score()))
                    .append(Terminal.plain(neighbour.d()))
                    .append(neighbour.right() ? "  (right)" : "");
        }
        reply.missing().forEach(sentence -> text.append("\n  No vector: ").append(Terminal.plain(sentence)));
        Nearest.Ranked right = reply.right();
        if (right != null) {
            text.append(
                    "\nThe right answer has rank " + NumberText.count(right.rank()) + " with A, B and C excluded, and "
                            + NumberText.count(right.rankAllowed()) + " with them allowed.");
            if (right.rank() <= reply.neighbours().size()
                    && reply.neighbours().stream().noneMatch(Nearest.Neighbour::right)) {
                text.append(" It is not listed, since it is not in the corpus.");
            }
        }
        return text.toString();
    }
}
