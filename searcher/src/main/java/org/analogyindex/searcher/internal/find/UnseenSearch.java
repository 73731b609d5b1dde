package org.analogyindex.searcher.internal.find;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;

/**
 * Finds the analogies S : B :: C : D of a sentence S that is not indexed. B and C are indexed, and D is indexed or is S.
 *
 * <p>S and D together hold the tokens of B and C. So one of B and C, say B, holds the rarest token of S. Then C holds
 * all that S has and B lacks, and D all that B has and S lacks: the postings of the rarest such token list one of them,
 * and a signature gives the other. Where that walk would pass the budget, as it can on characters, every sentence is
 * tried as B instead, the nearest first, so that the cleanest analogies are the ones that are found.
 */
final class UnseenSearch {
    /** Stands for S as D. */
    static final int ITSELF = -1;

    // In steps, of which one is a signature lookup in memory.
    private static final int READ = 40;
    private static final int KEEP = 400;

    private final IdReader context;
    private final SignatureTable table;
    private final TokenTable tokenTable;
    private final int[] s;
    private final long signature;
    private final long steps;
    private final StepBudget budget;
    private final Distance fromS;
    private final Distance fromB;
    private final Set<Hit> hits = new HashSet<>();

    /** An analogy in the form in which S : B is its short side, and B is not after C on a tie. */
    record Hit(int distance, int b, int c, int d) {}

    /** Where to look for the rest of an analogy: among the holders of a token, as C or as D; or for -1, everywhere. */
    private record Lead(int token, boolean asC) {}

    /** Prepares a search for tokens that the index all has. */
    UnseenSearch(IdReader context, TokenTable tokenTable, List<String> tokens, long steps) {
        this.context = context;
        this.tokenTable = tokenTable;
        table = context.index().signatureTable();
        this.steps = steps;
        s = tokenTable.ids(tokens);
        signature = context.signatureOf(tokens);
        budget = new StepBudget(steps);
        fromS = context.scratch().fromA().from(s);
        fromB = context.scratch().fromB();
    }

    /** The analogies that the budget allows. */
    Set<Hit> run() {
        int[] holders = tokenTable.holders(tokenTable.rarest(s));
        int[] starts =
                fitsBudget(holders) ? holders : IntStream.range(0, table.size()).toArray();
        for (int b : SimilarSentences.byDistance(context, fromS, starts)) {
            Deadline.check();
            search(b);
            if (budget.isSpent()) {
                break;
            }
        }
        return hits;
    }

    boolean isComplete() {
        return !budget.isSpent();
    }

    private boolean fitsBudget(int[] holders) {
        long cost = 0;
        for (int i = 0; i < holders.length && cost <= steps; i++) {
            cost += cost(lead(context.tokenIds(holders[i])));
        }
        return cost <= steps;
    }

    private long cost(Lead lead) {
        return (long) READ + s.length + (lead.token() < 0 ? table.size() : tokenTable.count(lead.token()));
    }

    private void search(int b) {
        int[] tokensOfB = context.tokenIds(b);
        Lead lead = lead(tokensOfB);
        if (!budget.spend(cost(lead))) {
            return;
        }
        fromB.from(tokensOfB);
        long ratio = signature - table.signature(b);
        for (int c = table.first(signature + ratio); c >= 0; c = table.next(c)) {
            check(b, tokensOfB, c, ITSELF);
        }
        int[] known = lead.token() < 0 ? IntStream.range(0, table.size()).toArray() : tokenTable.holders(lead.token());
        long shift = lead.asC() ? -ratio : ratio;
        for (int one : known) {
            for (int other = table.first(table.signature(one) + shift); other >= 0; other = table.next(other)) {
                if (other != one) {
                    check(b, tokensOfB, lead.asC() ? one : other, lead.asC() ? other : one);
                }
            }
        }
    }

    /** The rarest token in which S and B differ. */
    private Lead lead(int[] tokensOfB) {
        TokenEdit edit = TokenEdit.between(s, tokensOfB);
        return new Lead(tokenTable.rarest(edit), tokenTable.isRarestRemoved(edit));
    }

    private void check(int b, int[] tokensOfB, int c, int d) {
        if (budget.isSpent() || (d == ITSELF && b == c)) {
            return;
        }
        int[] tokensOfC = context.tokenIds(c);
        int[] tokensOfD = d == ITSELF ? s : context.tokenIds(d);
        budget.spend(READ + (long) (tokensOfC.length + tokensOfD.length) * (1 + (s.length + tokensOfB.length) / 64));
        int across = fromS.to(tokensOfC);
        if (across != fromB.to(tokensOfD)
                || !context.scratch().countCheck().holds(s, tokensOfB, tokensOfC, tokensOfD)) {
            return;
        }
        int along = fromS.to(tokensOfB);
        boolean holds = along == fromB.from(tokensOfC).to(tokensOfD);
        fromB.from(tokensOfB);
        if (holds) {
            boolean keepsForm = ListedForm.fromA(along, across, b, c);
            if (hits.add(keepsForm ? new Hit(along, b, c, d) : new Hit(across, c, b, d))) {
                budget.spend(KEEP);
            }
        }
    }
}
