package org.analogyindex.searcher.internal.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.store.internal.sentences.DistinctText;

/** Tokenizes the stored texts again, and compares the token ids, the signatures and the postings of both. */
final class SentenceCheck {
    private final IdIndex ids;
    private final IdReader reader;
    private final TokenTable table;
    private final Tokenizer tokenizer;

    private final Problems problems;
    private final String[] tokenTexts;

    /** For each token id, an order-free digest of the sentences that hold it. */
    private final long[] holders;
    /** For each token id, the last sentence that held it, counting from 1. */
    private final int[] lastHolder;

    private int translated;

    SentenceCheck(IdIndex ids, Problems problems) {
        this.ids = ids;
        this.problems = problems;
        reader = ids.newReader();
        table = reader.tokenTable();
        tokenizer = ids.tokenizer();
        holders = new long[ids.manifest().tokenIds()];
        lastHolder = new int[holders.length];
        tokenTexts = new String[holders.length];
        Arrays.setAll(tokenTexts, table::text);
    }

    void run(Progress progress) {
        progress.stage("Checking sentences", ids.size());
        int stated = ids.statistics().analogies().sentences();
        if (stated != ids.size()) {
            problems.add("the statistics count " + stated + " sentences, but " + ids.size() + " are stored");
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
        for (int sentence = 0; sentence < ids.size(); sentence++) {
            check(sentence);
            progress.advance(1);
        }
        if (translated != ids.manifest().translated()) {
            problems.add("the statistics count " + ids.manifest().translated() + " translated sentences, but "
                    + translated + " are stored");
        }
        for (int id = 0; id < holders.length; id++) {
            String token = tokenTexts[id];
            int[] posted = table.firstHolders(id, Integer.MAX_VALUE);
            if (table.id(token) != id
                    || table.count(id) != posted.length
                    || Arrays.stream(posted).mapToLong(SentenceCheck::digest).sum() != holders[id]) {
                problems.add("the postings of the token '" + token + "' are not the sentences that hold it");
            }
        }
    }

    /** Looks up each signature. */
    private void checkSignaturePostings() {
        long[] stored = ids.signatures();
        IdReader lookups = ids.newReader();
        BitSet found = new BitSet();
        for (int sentence = 0; sentence < stored.length; sentence = found.nextClearBit(sentence)) {
            Arrays.stream(lookups.withSignature(stored[sentence])).forEach(found::set);
            if (!found.get(sentence)) {
                problems.add("sentence " + sentence + " cannot be found by its signature");
                return;
            }
        }
    }

    private void check(int sentence) {
        List<List<String>> readings = new ArrayList<>(1);
        boolean hasTranslation = false;
        for (DistinctText original : reader.originals(sentence)) {
            Source source = original.source();
            readings.add(tokenizer.masked(tokenizer.unmaskedTokens(source.text(), source.analysis())));
            hasTranslation |= !original.source().translations().isEmpty();
            String found = ids.tokenizer().analysisOf(source.text());
            // A table's form leads to the first of its rows.
            if (ids.isTable() ? found == null : !Objects.equals(found, source.analysis())) {
                problems.add("sentence " + sentence + " has an analysis that its text does not lead to");
            }
        }
        translated += hasTranslation ? 1 : 0;
        List<String> tokens = readings.get(0);
        if (!readings.stream().allMatch(tokens::equals) || !agree(sentence, tokens, reader.tokenIds(sentence))) {
            problems.add("sentence " + sentence + " has tokens that its text does not give");
        }
        if (ids.manifest().signature().of(tokens) != reader.signature(sentence)) {
            problems.add("sentence " + sentence + " has a signature that its text does not give");
        }
    }

    /** Whether the ids are those of the tokens. It notes the sentence as a holder of each. */
    private boolean agree(int sentence, List<String> tokens, int[] ids) {
        if (ids.length != tokens.size()) {
            return false;
        }
        for (int i = 0; i < ids.length; i++) {
            int id = ids[i];
            if (id >= holders.length || !tokenTexts[id].equals(tokens.get(i))) {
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
