package org.analogyindex.searcher.internal.find;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.Vocabulary;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.FuzzyQuery;
import org.apache.lucene.search.TermQuery;

/**
 * Suggests the indexed sentences nearest to a text. Lucene shortlists those that share its rarest tokens, or tokens
 * that are spelt like its unknown ones. The share of characters in common then ranks them.
 */
final class SimilarSentences {
    private static final int SUGGESTIONS = 5;
    private static final int SHORTLIST = 1000;
    private static final int MOST_TERMS = 16;
    private static final int MOST_MISSPELT = 4;
    private static final int LONGEST_MISSPELT = 40;

    private SimilarSentences() {}

    /** Sentences in the order of their distance, and then of their ids. */
    static int[] byDistance(IdReader context, Distance from, int[] sentences) {
        long[] keys = new long[sentences.length];
        Arrays.setAll(keys, i -> IntPair.of(from.to(context.tokenIds(sentences[i])), sentences[i]));
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(IntPair::second).toArray();
    }

    /** The nearest to a text that has those token ids, the nearest first. */
    static List<String> to(IdReader context, String text, int[] ids) {
        // Nearly every sentence has nearly every letter, so postings of characters shortlist nothing.
        int[] shortlist = context.tokenizer().scheme() == Scheme.CHAR
                ? byDistance(
                        context,
                        new Distance(context.index().manifest().tokenIds() + 1).from(ids),
                        IntStream.range(0, context.index().size()).toArray())
                : search(context, text);
        Tokenizer letters = context.tokenizer().withScheme(Scheme.CHAR);
        Vocabulary vocabulary = new Vocabulary();
        int[] own = vocabulary.ids(letters.tokens(text));
        List<String> texts = Arrays.stream(shortlist)
                .limit(SHORTLIST)
                .sorted()
                .mapToObj(context::text)
                .toList();
        int[][] others =
                texts.stream().map(letters::tokens).map(vocabulary::ids).toArray(int[][]::new);
        Distance distance = new Distance(vocabulary.size()).from(own);
        double[] unlike = Arrays.stream(others)
                .mapToDouble(other -> (double) distance.to(other) / (own.length + other.length))
                .toArray();
        return IntStream.range(0, others.length)
                .filter(i -> unlike[i] < 1)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> unlike[i]))
                .limit(SUGGESTIONS)
                .map(texts::get)
                .toList();
    }

    private static int[] search(IdReader context, String text) {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        TokenTable table = context.tokenTable();
        int misspelt = 0;
        int known = 0;
        for (String token : context.tokenizer().tokens(text).stream()
                .distinct()
                .sorted(Comparator.comparingInt(each -> table.count(table.id(each))))
                .toList()) {
            Term term = TokenTable.term(token);
            if (table.has(token) && known++ < MOST_TERMS) {
                query.add(new TermQuery(term), Occur.SHOULD);
            } else if (!table.has(token) && token.length() <= LONGEST_MISSPELT && misspelt++ < MOST_MISSPELT) {
                query.add(new FuzzyQuery(term, token.length() > 4 ? 2 : 1), Occur.SHOULD);
            }
        }
        try {
            return Arrays.stream(table.searcher().search(query.build(), SHORTLIST).scoreDocs)
                    .mapToInt(hit -> hit.doc)
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
