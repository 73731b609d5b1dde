package org.analogyindex.core.internal.tokens;

import ai.djl.sentencepiece.jni.LibUtils;
import ai.djl.sentencepiece.jni.SentencePieceLibrary;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import org.analogyindex.core.BadInputException;

/**
 * A model loaded into DJL's native SentencePiece. Thread-safe. The native memory is freed when this is collected.
 *
 * <p>This is the only class that names DJL, which by default reports its use over the network. The opt-out is set here
 * before any DJL class loads. Environment variables can overrule it, so this also calls DJL's native binding directly,
 * and not {@code SpTokenizer}, whose constructor makes that report.
 */
final class SentencePiece {
    static {
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
    }

    private static final Cleaner CLEANER = Cleaner.create();
    private static boolean libraryLoaded;

    private final long handle;

    SentencePiece(byte[] model) {
        loadLibrary();
        long created = SentencePieceLibrary.LIB.createSentencePieceProcessor();
        handle = created;
        Cleaner.Cleanable free =
                CLEANER.register(this, () -> SentencePieceLibrary.LIB.deleteSentencePieceProcessor(created));
        try {
            SentencePieceLibrary.LIB.loadModelFromBytes(handle, model);
        } catch (RuntimeException e) {
            free.clean();
            throw new BadInputException(
                    "SentencePiece refuses the model (" + Normalization.singleSpaced(String.valueOf(e.getMessage()))
                            + "): train it again",
                    e);
        }
    }

    private static synchronized void loadLibrary() {
        if (libraryLoaded) {
            return;
        }
        try {
            LibUtils.loadLibrary();
            libraryLoaded = true;
        } catch (RuntimeException | LinkageError | AssertionError e) { // the last is DJL's word for an unknown system
            throw new BadInputException(
                    "cannot load SentencePiece on " + System.getProperty("os.name") + " "
                            + System.getProperty("os.arch") + ": bpe and unigram need Linux, x86-64 Windows or an Apple"
                            + " silicon Mac, and a writable ~/.djl.ai or DJL_CACHE_DIR; word, space and char run anywhere",
                    e);
        }
    }

    /** The pieces of the text. A run of characters that the model does not know comes as one piece. */
    String[] encode(String text) {
        try {
            return SentencePieceLibrary.LIB.tokenize(handle, text);
        } finally {
            Reference.reachabilityFence(this);
        }
    }
}
