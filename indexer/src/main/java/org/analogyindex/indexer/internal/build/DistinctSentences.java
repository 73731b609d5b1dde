package org.analogyindex.indexer.internal.build;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntOpenCustomHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.internal.formal.Vocabulary;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.jspecify.annotations.Nullable;

/** The distinct, non-empty token sequences of a corpus after masking, each with the texts that gave it. */
final class DistinctSentences {
    /** For each sentence, its token ids. */
    final int[][] tokens;
    /** The text of each token id. */
    final List<String> types;

    private final List<DistinctText> originals;
    // The texts of a sentence, as a linked list of positions in the corpus.
    private final int[] firstText;
    private final int[] nextText;

    DistinctSentences(TokenizedCorpus corpus, @Nullable Mask mask) {
        originals = corpus.originals;
        Vocabulary masked = new Vocabulary();
        int[] maskedId = new int[corpus.vocabulary.size()];
        for (int id = 0; mask != null && id < maskedId.length; id++) {
            maskedId[id] = masked.id(mask.apply(corpus.vocabulary.text(id)));
        }
        types = (mask == null ? corpus.vocabulary : masked).texts();
        firstText = new int[originals.size()];
        nextText = new int[originals.size()];
        Object2IntOpenCustomHashMap<int[]> lastText =
                new Object2IntOpenCustomHashMap<>(originals.size(), IntArrays.HASH_STRATEGY);
        lastText.defaultReturnValue(-1);
        List<int[]> distinct = new ArrayList<>();
        for (int text = 0; text < originals.size(); text++) {
            int[] sentence = mask == null ? corpus.tokens[text] : translate(corpus.tokens[text], maskedId);
            int previous = lastText.put(sentence, text);
            nextText[text] = -1;
            if (previous >= 0) {
                nextText[previous] = text;
            } else if (sentence.length > 0) {
                firstText[distinct.size()] = text;
                distinct.add(sentence);
            }
        }
        tokens = distinct.toArray(new int[0][]);
    }

    List<DistinctText> originals(int sentence) {
        List<DistinctText> result = new ArrayList<>(1);
        for (int text = firstText[sentence]; text >= 0; text = nextText[text]) {
            result.add(originals.get(text));
        }
        return result;
    }

    /** The length of all texts. */
    long characters() {
        return originals.stream()
                .mapToLong(original -> original.source().text().length())
                .sum();
    }

    static int[] translate(int[] sentence, int[] ids) {
        int[] result = new int[sentence.length];
        Arrays.setAll(result, i -> ids[sentence[i]]);
        return result;
    }
}
