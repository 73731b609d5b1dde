package org.analogyindex.encoder.internal;

import ai.djl.huggingface.tokenizers.jni.LibUtils;
import ai.djl.huggingface.tokenizers.jni.TokenizersLibrary;
import org.analogyindex.core.BadInputException;

/**
 * A {@code tokenizer.json}, loaded into DJL's build of Hugging Face's tokenizers. Thread-safe until it is closed.
 *
 * <p>By default DJL reports its use over the network. The opt-out is set here before any DJL class loads. Environment
 * variables can overrule it, so this calls the native binding directly, and not {@code HuggingFaceTokenizer}, which
 * makes that report.
 */
final class ModelTokenizer implements AutoCloseable {
    static {
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
    }

    private final long handle;

    ModelTokenizer(String model, String json, int mostTokens) {
        try {
            handle = TokenizersLibrary.LIB.createTokenizerFromString(json);
        } catch (RuntimeException e) {
            throw new BadInputException("cannot read the tokenizer.json of " + model + ": " + e.getMessage(), e);
        }
        TokenizersLibrary.LIB.disablePadding(handle);
        TokenizersLibrary.LIB.setTruncation(handle, mostTokens, "LONGEST_FIRST", 0);
    }

    static void loadLibrary() {
        LibUtils.checkStatus();
    }

    /** The ids of a text's tokens, with the special ones that the model wants around them. */
    long[] ids(String text) {
        long encoding = TokenizersLibrary.LIB.encode(handle, text, true);
        try {
            return TokenizersLibrary.LIB.getTokenIds(encoding);
        } finally {
            TokenizersLibrary.LIB.deleteEncoding(encoding);
        }
    }

    /** How many of the tokens of a text that starts with this prompt come before the text's own. */
    int lengthOfPrompt(String prompt) {
        long encoding = TokenizersLibrary.LIB.encode(handle, prompt, true);
        try {
            long[] special = TokenizersLibrary.LIB.getSpecialTokenMask(encoding);
            return special.length == 0 ? 0 : special.length - (int) special[special.length - 1];
        } finally {
            TokenizersLibrary.LIB.deleteEncoding(encoding);
        }
    }

    @Override
    public void close() {
        TokenizersLibrary.LIB.deleteTokenizer(handle);
    }
}
