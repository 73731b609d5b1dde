package org.analogyindex.searcher.internal.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.SignatureReader;

/** Tokenizes the stored texts again, and compares the token ids, the signatures and the postings of both. */
final class SentenceCheck {
    private final IndexStore store;
    private final IndexStore.Fields fields;
    /** Cuts each text as it is, and looks up no analysis. */
    private final Tokenizer tokenizer;

    private final Problems problems;
    private final Map<String, Integer> idOfToken = new HashMap<>();
    /** For each token id, an order-free digest of the sentences that hold it. */
    private final long[] holders;
    /** For each token id, the last sentence that held it, counting from 1. */
    private final int[] lastHolder;

    private int translated;

    SentenceCheck(IndexStore store, Problems problems) {
        this.store = store;
        this.problems = problems;
        fields = store.fields();
        tokenizer = store.manifest().tokenizer().withAnalyses(null);
        holders = new long[store.manifest().tokenIds()];
        lastHolder = new int[holders.length];
    }

    void run(Progress progress) {
        progress.stage("Checking sentences", store.size());
        int stated = store.manifest().statistics().analogies().sentences();
        if (stated != store.size()) {
            problems.add("the statistics count " + stated + " sentences, but " + store.size() + " are stored");
        }
        Parallel.run(Parallel.allCores(), 2, () -> part -> {
            if (part == 0) {
                checkTexts(progress);
            } else {
                checkSignaturePostings();
            }
        });
    }

    private void checkTexts(Progress progress) {
        for (int sentence = 0; sentence < store.size(); sentence++) {
            check(sentence);
            progress.advance(1);
        }
        if (translated != store.manifest().translated()) {
            problems.add("the statistics count " + store.manifest().translated() + " translated sentences, but "
                    + translated + " are stored");
        }
        for (String token : idOfToken.keySet().stream().sorted().toList()) {
            int[] posted = fields.tokens().sentencesWith(token, Integer.MAX_VALUE);
            if (Arrays.stream(posted).mapToLong(SentenceCheck::digest).sum()
                    != holders[idOfToken.getOrDefault(token, 0)]) {
                problems.add("the postings of the token '" + token + "' are not the sentences that hold it");
            }
        }
    }

    /** Looks up each signature. In their order, that reads the terms from start to end. */
    private void checkSignaturePostings() {
        long[] stored = store.loadSignatures();
        long[] sorted = stored.clone();
        Arrays.sort(sorted);
        SignatureReader signatures = store.fields().signatures();
        BitSet found = new BitSet();
        for (int i = 0; i < sorted.length; i++) {
            if (i == 0 || sorted[i] != sorted[i - 1]) {
                for (int sentence : signatures.sentencesWith(sorted[i])) {
                    found.set(sentence);
                }
            }
        }
        if (found.nextClearBit(0) < stored.length) {
            problems.add("sentence " + found.nextClearBit(0) + " cannot be found by its signature");
        }
    }

    private void check(int sentence) {
        List<List<String>> readings = new ArrayList<>(1);
        boolean hasTranslation = false;
        for (DistinctText original : fields.texts().originals(sentence)) {
            readings.add(tokenizer.tokens(original.tokenizedText()));
            hasTranslation |= !original.source().translations().isEmpty();
            if (!store.manifest()
                    .tokenizer()
                    .tokenizedText(original.source().text())
                    .equals(original.tokenizedText())) {
                problems.add("sentence " + sentence + " has an analysis that its text does not lead to");
            }
        }
        translated += hasTranslation ? 1 : 0;
        List<String> tokens = readings.get(0);
        if (!readings.stream().allMatch(tokens::equals)
                || !agree(sentence, tokens, fields.tokens().of(sentence))) {
            problems.add("sentence " + sentence + " has tokens that its text does not give");
        }
        if (store.manifest().signature().of(tokens) != fields.signatures().of(sentence)) {
            problems.add("sentence " + sentence + " has a signature that its text does not give");
        }
    }

    /** Whether ids and texts still pair off one to one. The first sentence that holds a token fixes its id. */
    private boolean agree(int sentence, List<String> tokens, int[] ids) {
        if (ids.length != tokens.size()) {
            return false;
        }
        for (int i = 0; i < ids.length; i++) {
            int id = ids[i];
            if (id >= holders.length) {
                return false;
            }
            Integer known = idOfToken.putIfAbsent(tokens.get(i), id);
            if (known == null ? lastHolder[id] != 0 : known != id) {
                return false;
            }
            if (lastHolder[id] != sentence + 1) {
                lastHolder[id] = sentence + 1;
                holders[id] += digest(sentence);
            }
        }
        return true;
    }

    private static long digest(int sentence) {
        return Signature.mix(sentence + 1L);
    }
}
