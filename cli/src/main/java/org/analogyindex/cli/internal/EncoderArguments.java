package org.analogyindex.cli.internal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.analogyindex.core.BadInputException;
import org.analogyindex.encoder.OnnxEncoder;
import org.analogyindex.encoder.RememberedEncoders;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.vectors.VectorImport;
import org.analogyindex.research.evaluation.VectorSource;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.jspecify.annotations.Nullable;

/**
 * The encoders that an evaluation names, and the index if it needs one. An argument is a stored set, or else a model, or
 * else a file of vectors. Closing this closes the index and the models.
 */
public final class EncoderArguments implements AutoCloseable {
    private final List<String> arguments;
    private final Terminal terminal;
    private final List<OnnxEncoder> models = new ArrayList<>();
    private final RememberedEncoders remembered = new RememberedEncoders();
    private @Nullable StoredIndex index;

    /** Opens the index, unless the questions are outside ones, none was named, and no argument needs the default one. */
    public EncoderArguments(List<String> arguments, IndexOption option, boolean outside, Terminal terminal)
            throws IOException {
        this.arguments = arguments.stream().distinct().toList();
        this.terminal = terminal;
        if (option.isGiven() || !outside) {
            index = option.open(terminal);
        } else if (new IndexFolder(option.folder()).holdsIndex()) {
            StoredIndex usual = StoredIndex.open(option.folder());
            if (arguments.stream().anyMatch(argument -> needs(usual, argument) && !canRunInstead(usual, argument))) {
                index = usual;
            } else {
                usual.close();
            }
        }
    }

    public @Nullable StoredIndex index() {
        return index;
    }

    /**
     * The encoders, in order.
     *
     * @param keys the text of each row, for files whose rows have no keys
     * @param prompts each is {@code NAME=TEXT} for one model, or else a text for the models' folders
     */
    public List<VectorSource> sources(@Nullable String keys, List<String> prompts, Charset encoding, int threads) {
        if (keys != null && arguments.stream().noneMatch(argument -> Files.isRegularFile(Path.of(target(argument))))) {
            throw new BadInputException("--keys lists the texts of a file of vectors, and no encoder is such a file");
        }
        Map<String, String> prompted = promptsByArgument(prompts);
        return arguments.stream()
                .map(argument -> source(argument, keys, prompted.get(argument), encoding, threads))
                .toList();
    }

    /** The model whose scores an argument {@code [NAME=]FILE} names. */
    public static VectorSource scores(String argument) {
        return VectorSource.ofScores(label(argument).orElse(FileNames.stem(argument)), Path.of(target(argument)));
    }

    private Map<String, String> promptsByArgument(List<String> prompts) {
        List<String> run = arguments.stream()
                .filter(argument -> !isStored(argument) && isModel(target(argument)))
                .toList();
        List<String> folders = run.stream()
                .filter(argument -> !target(argument).equals(OnnxEncoder.MINILM))
                .toList();
        Map<String, String> named = new HashMap<>();
        Map<String, String> chosen = new HashMap<>();
        for (String prompt : prompts) {
            String name = prompt.substring(0, Math.max(0, prompt.indexOf('=')));
            List<String> takers = run.stream()
                    .filter(argument -> name.equals(argument) || name.equals(modelName(argument)))
                    .toList();
            boolean bare = takers.isEmpty() && !name.matches("\\S+");
            if (bare) {
                takers = folders.isEmpty() ? run : folders;
            }
            if (takers.isEmpty()) {
                throw new BadInputException("--prompt is for a model that runs now, and there is none"
                        + (bare ? ": a stored set keeps its own" : " named " + name + ": write NAME=TEXT"));
            }
            for (String argument : takers) {
                if ((bare ? chosen.put(argument, prompt) : named.put(argument, prompt.substring(name.length() + 1)))
                        != null) {
                    throw new BadInputException(modelName(argument) + " has two prompts: write --prompt NAME=TEXT");
                }
            }
        }
        chosen.putAll(named);
        return chosen;
    }

    @Override
    public void close() throws IOException {
        remembered.close();
        models.forEach(OnnxEncoder::close);
        if (index != null) {
            index.close();
        }
    }

    private static boolean needs(StoredIndex index, String argument) {
        return index.embeddings().names().contains(argument) || !isModelOrFile(target(argument));
    }

    /** A model's own set need not bring in the default index, whose sentences would then compete unasked. */
    private static boolean canRunInstead(StoredIndex index, String argument) {
        return isModel(argument) && index.embeddings().madeBy(argument).isKnown();
    }

    private boolean isStored(String argument) {
        return index != null && needs(index, argument);
    }

    private VectorSource source(
            String argument, @Nullable String keys, @Nullable String prompt, Charset encoding, int threads) {
        if (index != null && isStored(argument)) {
            VectorUpkeep.noteLanguage(terminal, index, argument);
            return remembered
                    .of(index.embeddings().madeBy(argument))
                    .map(encoder -> VectorSource.stored(argument, encoder))
                    .orElse(VectorSource.stored(argument));
        }
        String target = target(argument);
        if (isModel(target)) {
            OnnxEncoder model = OnnxEncoder.open(target, threads);
            if (prompt != null) {
                model = model.withPrompt(prompt);
                model.identity()
                        .prompt()
                        .ifPresent(text -> terminal.note(modelName(argument) + " has the prompt \"" + text + "\"."));
            }
            models.add(model);
            return VectorSource.of(modelName(argument), model);
        }
        if (!isModelOrFile(target)) {
            throw new BadInputException(target + " is not minilm, a model's folder or a file of vectors; if it is a"
                    + " stored set, name its index with -i");
        }
        String name = FileNames.stem(target).replaceFirst("(?<=.)\\.(np[yz]|bin|vec|safetensors)$", "");
        return VectorSource.of(
                label(argument).orElse(name),
                new VectorImport(target).withKeys(keys).withEncoding(encoding));
    }

    private static String modelName(String argument) {
        return label(argument)
                .orElseGet(() -> String.valueOf(
                        Path.of(argument).toAbsolutePath().normalize().getFileName()));
    }

    /** The name in {@code NAME=PATH}. */
    private static Optional<String> label(String argument) {
        return target(argument).equals(argument)
                ? Optional.empty()
                : Optional.of(argument.substring(0, argument.indexOf('=')));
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
