package org.analogyindex.indexer.internal.subword;

import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.SubwordModel;
import org.analogyindex.core.scheme.Scheme;

/** Trains a SentencePiece model. {@link SubwordModel#read} tells the size that it reached. */
public final class SubwordTrainer {
    /** The vocabulary size of the paper's experiments. */
    public static final int DEFAULT_VOCABULARY = 1000;

    private static final int SMALLEST_VOCABULARY = 10;
    private static final int LARGEST_VOCABULARY = 1_000_000;

    private SubwordTrainer() {}

    /**
     * The bytes of a standard {@code .model} file. Deterministic and thread-safe. A large corpus is sampled.
     *
     * @param scheme {@code BPE} or {@code UNIGRAM}
     * @param vocabulary the most entries, three reserved ones included; a small corpus gives fewer
     * @throws BadInputException if the vocabulary size is out of range
     */
    public static byte[] train(Scheme scheme, List<String> normalizedSentences, int vocabulary) {
        if (!scheme.isSubword()) {
            throw new IllegalArgumentException("the " + scheme + " scheme has no model");
        }
        checkVocabulary(vocabulary);
        int size = vocabulary - SubwordModel.RESERVED.size();
        WordChunks chunks = WordChunks.of(WordSample.count(normalizedSentences, vocabulary), size);
        return SubwordModel.write(
                scheme, scheme == Scheme.BPE ? BpeTrainer.train(chunks, size) : UnigramTrainer.train(chunks, size));
    }

    /** Refuses a size that {@link #train} would, for callers that want to know before they read a corpus. */
    public static void checkVocabulary(int vocabulary) {
        Limits.requireRange("vocab", vocabulary, SMALLEST_VOCABULARY, LARGEST_VOCABULARY);
    }
}
