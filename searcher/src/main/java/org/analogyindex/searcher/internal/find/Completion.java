package org.analogyindex.searcher.internal.find;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.result.Page;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermQuery;

/**
 * Completes a sentence as it is typed. The postings of its tokens give candidates, whose text is then compared with
 * what was typed, so it works alike on words, characters, sub-words and masked tokens. Sentences that start with the
 * typed text come first, then those that hold it, then those that hold its words; among equals, those in more
 * analogies.
 */
public final class Completion {
    /** The most sentences whose text is read. */
    private static final int MOST_READ = 50_000;
    /** Reading stops at this many sentences that start with the typed text. */
    private static final int ENOUGH = 500;

    private static final int MOST_TERMS = 64;
    /** Lucene refuses a prefix of 1,000 bytes. */
    private static final int LONGEST_PREFIX = 200;

    private record Match(String text, int fit, long analogies) {}

    private Completion() {}

    /** The best completions. A blank or overlong text has none. */
    public static List<String> of(IdReader context, String typed, int limit) {
        Page.check(0, limit);
        String start = Limits.isTooLong(typed) ? "" : context.tokenizer().normalize(typed);
        if (start.isEmpty()) {
            return List.of();
        }
        boolean finished = Character.isWhitespace(typed.charAt(typed.length() - 1));
        String sought = finished ? start + " " : start;
        List<String> words = List.of(start.split(" ", -1));
        List<Match> matches = new ArrayList<>();
        try {
            DocIdSetIterator ids = matching(context, query(context.tokenizer(), start, finished));
            int starts = 0;
            for (int read = 0;
                    read < MOST_READ
                            && starts < Math.max(ENOUGH, limit)
                            && ids.nextDoc() != DocIdSetIterator.NO_MORE_DOCS;
                    read++) {
                String text = context.text(ids.docID());
                int fit = fit(context.tokenizer().normalize(text) + " ", sought, words);
                if (fit >= 0) {
                    matches.add(new Match(text, fit, context.analogiesOf(ids.docID())));
                    starts += fit <= 1 ? 1 : 0;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return matches.stream()
                .sorted(Comparator.comparingInt(Match::fit).thenComparingLong(match -> -match.analogies()))
                .limit(limit)
                .map(Match::text)
                .toList();
    }

    /** The sentences that match a query, in the order of their ids. */
    private static DocIdSetIterator matching(IdReader context, Query query) throws IOException {
        IndexSearcher searcher = context.tokenTable().searcher();
        Scorer scorer = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1)
                .scorer(searcher.getLeafContexts().get(0));
        return scorer == null ? DocIdSetIterator.empty() : scorer.iterator();
    }

    /** Lower is better, and -1 is no match. */
    private static int fit(String text, String sought, List<String> words) {
        if (text.startsWith(sought)) {
            return text.length() <= sought.length() + 1 ? 0 : 1;
        }
        return text.contains(sought) ? 2 : words.stream().allMatch(text::contains) ? 3 : -1;
    }

    // The unfinished word narrows the search only where it must be the start of a posted token: a longer word may have
    // other sub-words, or be masked.
    private static Query query(Tokenizer tokenizer, String start, boolean finished) {
        if (tokenizer.hasAnalyses()) {
            return new MatchAllDocsQuery(); // The posted tokens are not those of the texts.
        }
        boolean whole = finished || tokenizer.scheme() == Scheme.CHAR;
        List<String> tokens = tokenizer.unmaskedTokens(start);
        BooleanQuery.Builder query = new BooleanQuery.Builder().add(new MatchAllDocsQuery(), Occur.FILTER);
        Mask mask = tokenizer.mask();
        if (!whole && tokenizer.scheme().isSubword()) {
            tokens = tokenizer.unmaskedTokens(start.substring(0, start.lastIndexOf(' ') + 1));
        } else if (!whole && !tokens.isEmpty()) {
            // "tom'" is two tokens, and yet the start of the one token "tom's".
            int open = tokens.size() > 1 && isJoinedMark(tokens, start) ? tokens.size() - 2 : tokens.size() - 1;
            String last = tokens.get(open);
            tokens = tokens.subList(0, open);
            if (mask == null && last.length() <= LONGEST_PREFIX) {
                query.add(new PrefixQuery(TokenTable.term(last)), Occur.FILTER);
            }
        }
        tokens.stream()
                .map(token -> mask == null ? token : mask.apply(token))
                .distinct()
                .limit(MOST_TERMS)
                .forEach(token -> query.add(new TermQuery(TokenTable.term(token)), Occur.FILTER));
        return query.build();
    }

    private static boolean isJoinedMark(List<String> tokens, String start) {
        return start.endsWith(tokens.get(tokens.size() - 2) + tokens.get(tokens.size() - 1));
    }
}
