package org.analogyindex.core.internal.tokens;

import ai.djl.sentencepiece.jni.LibUtils;
import ai.djl.sentencepiece.jni.SentencePieceLibrary;
import ai.djl.util.Utils;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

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
    private static final String CACHE_PROPERTY = "ENGINE_CACHE_DIR";
    private static final Hint NEEDS = Hint.of(
            "bpe and unigram need x86-64 or 64-bit Arm Linux with glibc and libstdc++ (on Arm, also libatomic), x86-64 Windows, or macOS 14 or later on Apple silicon, and a writable ~/.djl.ai or DJL_CACHE_DIR; word, space and char run anywhere");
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
        String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        String previous = System.getProperty(CACHE_PROPERTY);
        try {
            // DJL unpacks every architecture's library to one path, which machines with a shared home would fight over.
            System.setProperty(
                    CACHE_PROPERTY,
                    Utils.getEngineCacheDir().resolve(system.replace(' ', '-')).toString());
            LibUtils.loadLibrary();
            libraryLoaded = true;
        } catch (RuntimeException | LinkageError | AssertionError e) { // the last is DJL's word for an unknown system
            throw new BadInputException(
                    "scheme", "cannot load SentencePiece on " + system + " (" + causes(e) + ")", NEEDS, e);
        } finally {
            if (previous == null) {
                System.clearProperty(CACHE_PROPERTY);
            } else {
                System.setProperty(CACHE_PROPERTY, previous);
            }
        }
    }

    private static String causes(Throwable fault) {
        String own = Normalization.singleSpaced(fault.toString());
        return fault.getCause() == null ? own : own + ", from " + causes(fault.getCause());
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
