package org.analogyindex.searcher.internal.find;

import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.jspecify.annotations.Nullable;

/**
 * Finds the analogies S : B :: C : D of a sentence S that is not indexed. B and C are indexed, and D is indexed or is S.
 *
 * <p>S and D together hold the tokens of B and C. So one of B and C, say B, holds the rarest token of S. Then C holds
 * all that S has and B lacks, and D all that B has and S lacks: the postings of those tokens list one of them, and a signature gives
 * the other. That walk is short unless many sentences have most of the tokens of S. If they do, {@link
 * ContainedPairs} is quicker. Where both would pass the budget, as they can on characters, every sentence is tried as
 * B, the nearest first, so that the cleanest analogies are the ones that are found.
 */
final class UnseenSearch {
    /** Stands for S as D. */
    static final int ITSELF = -1;

    // In steps, of which one is a signature lookup in memory.
    private static final int READ = 40;
    private static final int LOOK_UP_ON_DISK = 4;
    private static final int KEEP = 400;
    private static final int COMPARISONS_IN_A_STEP = 64;

    /** The steps of a walk, for each sentence of the corpus, that take about as long as a pass over the corpus. */
    private static final int PASS = 4;

    /** A walk of less than one step for so many sentences looks signatures up on disk, and does not load them all. */
    private static final int SENTENCES_FOR_A_STEP = 3;

    /** A token with so few holders is as good a lead as any. */
    private static final int FEW_HOLDERS = 16;

    /** A pass holds up to 80 bytes for each sentence. More at once than there are cores would only make all of them late. */
    private static final Semaphore PASSES = new Semaphore(Parallel.allCores(), true);

    private final IdReader context;
    private final TokenTable tokenTable;
    private final int[] s;
    private final long signature;
    private final long steps;
    private final StepBudget budget;
    private final Distance fromS;
    private final Distance fromD;
    private final UnseenHits hits = new UnseenHits();

    private final JointHolders jointHolders;

    /** All signatures in memory, if the search is long enough to need them. */
    private @Nullable SignatureTable table;

    /** Where to look for the rest of an analogy: among some sentences, as C or as D. They are listed only if they are visited. */
    private record Lead(int size, Supplier<int[]> sentences, boolean asC) {}

    /** Prepares a search for tokens that the index all has. */
    UnseenSearch(IdReader context, TokenTable tokenTable, List<String> tokens, long steps) {
        this.context = context;
        this.tokenTable = tokenTable;
        this.steps = steps;
        s = tokenTable.ids(tokens);
        signature = context.signatureOf(tokens);
        budget = new StepBudget(steps);
        jointHolders = new JointHolders(tokenTable, context.index().size());
        fromS = context.scratch().fromA().from(s);
        fromD = context.scratch().fromB();
    }

    /** The analogies that the budget allows. */
    UnseenHits run() {
        int size = context.index().size();
        int rarest = tokenTable.rarest(s);
        // Nearly every sentence has nearly every letter, so sketches of characters tell little.
        long worthAPass = context.tokenizer().scheme() == Scheme.CHAR ? steps : Math.min(steps, (long) PASS * size);
        long cost = costOfWalk(rarest, worthAPass);
        if (cost > worthAPass && context.tokenizer().scheme() != Scheme.CHAR) {
            if (passOverCorpus()) {
                return hits;
            }
            cost = costOfWalk(rarest, steps);
        }
        int[] starts = cost <= steps
                ? tokenTable.holders(rarest)
                : IntStream.range(0, size).toArray();
        table = cost > size / SENTENCES_FOR_A_STEP ? context.index().signatureTable() : null;
        for (int b : SimilarSentences.byDistance(context, fromS, starts)) {
            Deadline.check();
            walkFrom(b);
            if (budget.isSpent()) {
                break;
            }
        }
        return hits;
    }

    boolean isComplete() {
        return !budget.isSpent();
    }

    /** The steps of a walk from each holder of a token, or some number above the most that matter. */
    private long costOfWalk(int rarest, long most) {
        if ((long) READ * tokenTable.count(rarest) > most) {
            return Long.MAX_VALUE;
        }
        int[] holders = tokenTable.holders(rarest);
        long cost = 0;
        for (int i = 0; i < holders.length && cost <= most; i++) {
            cost += cost(lead(context.tokenIds(holders[i])));
        }
        return cost;
    }

    /** Takes each of the contained pairs as B and D, and looks up C. Returns false if there are too many to try. */
    private boolean passOverCorpus() {
        Deadline.acquire(PASSES);
        try {
            ContainedPairs pairs = new ContainedPairs(context, s, signature);
            if (pairs.comparisons() / COMPARISONS_IN_A_STEP > steps / 2) {
                return false;
            }
            for (int b : pairs.withinS()) {
                lookUpC(b, ITSELF, signature);
            }
            pairs.forEach((b, d) -> {
                lookUpC(b, d, context.signature(d));
                return budget.spend(LOOK_UP_ON_DISK);
            });
            return true;
        } finally {
            PASSES.release();
        }
    }

    private void lookUpC(int b, int d, long signatureOfD) {
        for (int c : withSignature(signature + signatureOfD - context.signature(b))) {
            if (c != d) {
                check(b, c, d);
            }
        }
    }

    private int[] withSignature(long wanted) {
        return table == null ? context.withSignature(wanted) : table.all(wanted);
    }

    private long cost(Lead lead) {
        return READ + s.length + jointHolders.takeWork() + lead.size();
    }

    private void walkFrom(int b) {
        Lead lead = lead(context.tokenIds(b));
        if (!budget.spend(cost(lead))) {
            return;
        }
        lookUpC(b, ITSELF, signature);
        long ratio = signature - context.signature(b);
        long shift = lead.asC() ? -ratio : ratio;
        for (int one : lead.sentences().get()) {
            for (int other : withSignature(context.signature(one) + shift)) {
                if (other != one) {
                    check(b, lead.asC() ? one : other, lead.asC() ? other : one);
                }
            }
        }
    }

    /** The sentences that may have all that B lacks, or those with its rarest token beyond S's, whichever are fewer. */
    private Lead lead(int[] tokensOfB) {
        TokenEdit edit = TokenEdit.between(s, tokensOfB);
        int size = context.index().size();
        int added = tokenTable.rarest(edit.added());
        Lead toD = added < 0
                ? new Lead(size, () -> IntStream.range(0, size).toArray(), false)
                : new Lead(tokenTable.count(added), () -> tokenTable.holders(added), false);
        if (edit.removed().length == 0 || toD.size() <= FEW_HOLDERS) {
            return toD;
        }
        int[] toC = jointHolders.of(edit.removed());
        return toC.length <= toD.size() ? new Lead(toC.length, () -> toC, true) : toD;
    }

    private void check(int b, int c, int d) {
        if (budget.isSpent() || (d == ITSELF && b == c)) {
            return;
        }
        int[] tokensOfB = context.tokenIds(b);
        int[] tokensOfC = context.tokenIds(c);
        int[] tokensOfD = d == ITSELF ? s : context.tokenIds(d);
        budget.spend(READ + (long) (tokensOfC.length + tokensOfD.length) * (1 + (s.length + tokensOfB.length) / 64));
        int along = fromS.to(tokensOfB);
        int across = fromS.to(tokensOfC);
        if (across == fromD.from(tokensOfD).to(tokensOfB)
                && along == fromD.to(tokensOfC)
                && context.scratch().countCheck().holds(s, tokensOfB, tokensOfC, tokensOfD)
                && (ListedForm.fromA(along, across, b, c) ? hits.add(along, b, c, d) : hits.add(across, c, b, d))) {
            budget.spend(KEEP);
        }
    }
}
