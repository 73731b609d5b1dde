package org.analogyindex.core;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns texts into vectors. The {@code encoder} module has ready ones, and any lambda is one too. An encoder that is
 * given to a server, or shared between threads, must be thread-safe.
 */
@FunctionalInterface
public interface TextEncoder {
    /**
     * The parameter of a {@link BadInputException} that blames the texts, such as one that is too long. A job that
     * encodes an index then sends fewer at once, and leaves out a text that is refused alone.
     */
    String REFUSED_TEXTS = "texts";

    /**
     * One vector for each text, in the same order and all of one dimension. They need not have length 1. A text's
     * vector must not depend on the other texts, so that callers may cut a list wherever they like.
     */
    float[][] encode(List<String> texts);

    /** The same, advancing the current stage by one unit for each text. The caller begins the stage. */
    default float[][] encode(List<String> texts, Progress progress) {
        float[][] vectors = encode(texts);
        progress.advance(texts.size());
        return vectors;
    }

    /** How many texts a long job should give it at once. The job saves its work after each such call. */
    default int batchSize() {
        return 4096;
    }

    /** What identifies the model, which a vector set remembers. By default nothing does. */
    default Identity identity() {
        return Identity.UNKNOWN;
    }

    /**
     * Which model made some vectors. Two encoders with equal, known identities give the same vectors.
     *
     * @param model {@code minilm}, the absolute path of a model's folder, or a model's name at an endpoint
     * @param endpoint the URL that was called, or empty for a model that runs on this machine
     * @param fingerprint all else that decides the vectors: a checksum if there is one, and then any prompt
     */
    record Identity(String model, String endpoint, String fingerprint) {
        /** For vectors from a file, or from an encoder that does not say what it is. */
        public static final Identity UNKNOWN = new Identity("", "", "");

        private static final String PROMPT = " prompt=";

        public boolean isKnown() {
            return !model.isEmpty();
        }

        /** What went before each text, unless it was the model's default. */
        public Optional<String> prompt() {
            int start = fingerprint.indexOf(PROMPT);
            return start < 0 ? Optional.empty() : Optional.of(fingerprint.substring(start + PROMPT.length()));
        }

        /** The same model with that prompt, or with its default if that is null. */
        public Identity withPrompt(@Nullable String prompt) {
            String checksum = fingerprint.split(PROMPT, 2)[0];
            return new Identity(model, endpoint, prompt == null ? checksum : checksum + PROMPT + prompt);
        }
    }
}
