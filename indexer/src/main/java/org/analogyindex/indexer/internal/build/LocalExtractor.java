package org.analogyindex.indexer.internal.build;

import java.util.Iterator;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.SearchResults;

/** Searches on this machine's threads. */
final class LocalExtractor implements Extractor {
    private static final int PARTS_PER_THREAD = 32;

    private final int threads;

    LocalExtractor(int threads) {
        this.threads = threads;
    }

    @Override
    public Extraction extract(int[][] sentences, long[] weights, Progress progress) {
        LongSearchWarning warning = new LongSearchWarning(threads, LongSearchWarning.HOUR, progress);
        warning.foresee(sentences, weights);
        progress.stage("Planning", -1);
        Search search = Search.plan(sentences, weights, null, Math.max(4, threads) * PARTS_PER_THREAD, threads);
        warning.expect(search.coreSeconds());
        SearchResults findings = search.run(threads, progress);
        progress.stage("Grouping", -1);
        ShortSideTable sides = new ShortSideTable(sentences, weights, findings.shortSides(), threads);
        long[] counts = IntStream.range(0, sentences.length)
                .mapToLong(findings::analogiesOf)
                .toArray();
        Iterator<SentenceResult> results = IntStream.range(0, sentences.length)
                .mapToObj(id -> new SentenceResult(counts[id], sides.of(id)))
                .iterator();
        return new Extraction(findings.analogies(), results);
    }
}
