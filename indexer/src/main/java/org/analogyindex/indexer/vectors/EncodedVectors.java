package org.analogyindex.indexer.vectors;

import java.nio.file.Path;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.indexer.internal.vectors.IndexEncoding;

/**
 * The vectors that an encoder gives the sentences of an index.
 *
 * @param otherTexts texts to encode besides those of the index, such as a dataset's distractors
 */
public record EncodedVectors(TextEncoder encoder, List<String> otherTexts) {
    public EncodedVectors(TextEncoder encoder) {
        this(encoder, List.of());
    }

    public EncodedVectors withOtherTexts(List<String> value) {
        return new EncodedVectors(encoder, value);
    }

    /**
     * Stores the vectors under a name in the index in that folder, replacing any set of that name in one step. The set
     * remembers the encoder's {@linkplain TextEncoder#identity identity}. If that is known, nothing is encoded twice:
     * the rows of a set that the same encoder made are kept, and so is the work of a call that failed. A text
     * that the encoder {@linkplain TextEncoder#REFUSED_TEXTS refuses} is noted and left out.
     *
     * @return the number of texts that were encoded now
     * @throws org.analogyindex.core.AnalogyException if the encoder fails; the old set then stands
     */
    public int addTo(Path index, String name, Progress progress) {
        return IndexEncoding.run(index, name, encoder, otherTexts, progress);
    }
}
