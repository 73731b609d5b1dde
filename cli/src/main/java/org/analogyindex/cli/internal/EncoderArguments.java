package org.analogyindex.cli.internal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.encoder.OnnxEncoder;
import org.analogyindex.encoder.RememberedEncoders;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.vectors.VectorImport;
import org.analogyindex.research.evaluation.VectorSource;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.jspecify.annotations.Nullable;

/**
 * The encoders that an evaluation names, and the index if it needs one. An argument is a stored set, or else a model, or
 * else a file of vectors. Closing this closes the index and the models.
 */
public final class EncoderArguments implements AutoCloseable {
    private final List<String> arguments;
    private final List<OnnxEncoder> models = new ArrayList<>();
    private final RememberedEncoders remembered = new RememberedEncoders();
    private @Nullable AnalogyIndex index;

    /** Opens the index, unless the questions are outside ones, none was named, and no argument needs the default one. */
    public EncoderArguments(List<String> arguments, IndexOption option, boolean outside, Terminal terminal)
            throws IOException {
        this.arguments = arguments.stream().distinct().toList();
        if (option.isGiven() || !outside) {
            index = option.open(terminal);
        } else if (new IndexFolder(option.folder()).holdsIndex()) {
            AnalogyIndex usual = AnalogyIndex.open(option.folder());
            if (arguments.stream().anyMatch(argument -> needs(usual, argument) && !canRunInstead(usual, argument))) {
                index = usual;
            } else {
                usual.close();
            }
        }
    }

    public @Nullable AnalogyIndex index() {
        return index;
    }

    /**
     * The encoders, in order.
     *
     * @param keys the text of each row, for files whose rows have no keys
     */
    public List<VectorSource> sources(@Nullable String keys, Charset encoding, int threads) {
        if (keys != null && arguments.stream().noneMatch(argument -> Files.isRegularFile(Path.of(target(argument))))) {
            throw new BadInputException("--keys lists the texts of a file of vectors, and no encoder is such a file");
        }
        return arguments.stream()
                .map(argument -> source(argument, keys, encoding, threads))
                .toList();
    }

    @Override
    public void close() throws IOException {
        remembered.close();
        models.forEach(OnnxEncoder::close);
        if (index != null) {
            index.close();
        }
    }

    private static boolean needs(AnalogyIndex index, String argument) {
        return index.embeddings().names().contains(argument) || !isModelOrFile(target(argument));
    }

    /** A model's own set need not bring in the default index, whose sentences would then compete unasked. */
    private static boolean canRunInstead(AnalogyIndex index, String argument) {
        return isModel(argument) && index.embeddings().madeBy(argument).isKnown();
    }

    private VectorSource source(String argument, @Nullable String keys, Charset encoding, int threads) {
        if (index != null && needs(index, argument)) {
            return remembered
                    .of(index.embeddings().madeBy(argument))
                    .map(encoder -> VectorSource.stored(argument, encoder))
                    .orElse(VectorSource.stored(argument));
        }
        String target = target(argument);
        String label = target.equals(argument) ? null : argument.substring(0, argument.indexOf('='));
        if (isModel(target)) {
            OnnxEncoder model = OnnxEncoder.open(target, threads);
            models.add(model);
            return VectorSource.of(label == null ? model.name() : label, model);
        }
        if (!isModelOrFile(target)) {
            throw new BadInputException(target + " is not minilm, a model's folder or a file of vectors; if it is a"
                    + " stored set, name its index with -i");
        }
        String name = FileNames.stem(target).replaceFirst("(?<=.)\\.(np[yz]|bin|vec|safetensors)$", "");
        return VectorSource.of(
                label == null ? name : label,
                new VectorImport(target).withKeys(keys).withEncoding(encoding));
    }

    /** What follows the name in {@code NAME=PATH}, or else the whole argument. */
    private static String target(String argument) {
        int equals = argument.indexOf('=');
        return equals <= 0 || isModelOrFile(argument) ? argument : argument.substring(equals + 1);
    }

    private static boolean isModel(String target) {
        return target.equals(OnnxEncoder.MINILM) || Files.isDirectory(Path.of(target));
    }

    private static boolean isModelOrFile(String target) {
        return isModel(target) || Files.exists(Path.of(target));
    }
}
