package org.analogyindex.encoder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** all-MiniLM-L6-v2, from the class path, with the settings of its sentence-transformers folder. */
public final class BuiltInMiniLm implements ModelSource {
    public static final String NAME = "minilm";

    static final String NETWORK = "all-minilm-l6-v2.onnx";
    static final String TOKENIZER = "all-minilm-l6-v2-tokenizer.json";
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");
    private static final int JUDGED_TEXTS = 200;
    private static final int FEWEST_LETTERS = 16;
    private static final double ENGLISH_SHARE = 0.6;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public TextEncoder.Identity identity() {
        return new TextEncoder.Identity(NAME, "", "all-MiniLM-L6-v2");
    }

    @Override
    public ModelSettings settings(@Nullable String prompt) {
        return new ModelSettings(
                Objects.requireNonNullElse(prompt, ""),
                false,
                256,
                List.of(Pooling.MEAN),
                true,
                true,
                Integer.MAX_VALUE);
    }

    /** Judges the language by the share of the letters that are in whole words of the model's English vocabulary. */
    @Override
    public void advise(List<String> texts, @Nullable String prompt, Progress progress) {
        MiniLmWords vocabulary = new MiniLmWords();
        int letters = 0;
        int english = 0;
        for (int i = 0; i < texts.size(); i += 1 + texts.size() / JUDGED_TEXTS) {
            for (Matcher words = WORD.matcher(texts.get(i).toLowerCase(Locale.ROOT)); words.find(); ) {
                String word = words.group();
                letters += word.length();
                english += vocabulary.has(word) ? word.length() : 0;
            }
        }
        if (letters >= FEWEST_LETTERS && english < ENGLISH_SHARE * letters) {
            progress.note(
                    "The model " + NAME + " knows only English, and these texts do not look English, so its cosines"
                            + " may mean little",
                    Hint.of("use the folder of a model for their language"));
        }
    }

    @Override
    public String tokenizer() throws IOException {
        return new String(read(TOKENIZER), UTF_8);
    }

    @Override
    public OrtSession load(OrtEnvironment runtime, OrtSession.SessionOptions options) throws IOException, OrtException {
        return runtime.createSession(read(NETWORK), options);
    }

    /** Reads into one array of the right size, where {@code readAllBytes} would need twice the model's 90 MB. */
    static byte[] read(String resource) throws IOException {
        URLConnection entry = open(resource);
        try (InputStream in = entry.getInputStream()) {
            return IOUtils.readFully(in, entry.getContentLength());
        }
    }

    static URLConnection open(String resource) throws IOException {
        URL url = BuiltInMiniLm.class.getResource("/" + resource);
        if (url == null) {
            throw new FileNotFoundException(resource + " is not on the class path");
        }
        return url.openConnection();
    }
}
