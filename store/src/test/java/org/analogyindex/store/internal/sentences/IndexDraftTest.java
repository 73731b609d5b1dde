package org.analogyindex.store.internal.sentences;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.analogyindex.core.Source;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.apache.lucene.index.CheckIndex;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndexDraftTest {
    // One starts another, two differ only in lone surrogates, and U+FF5E sorts after an emoji in UTF-16 but not UTF-8.
    private static final List<String> TYPES =
            List.of("b", "ab", "a", "\uD800", "\uD801", "～", "😀", "é", "x".repeat(40_000));

    @ParameterizedTest
    @ValueSource(longs = {0, 1 << 30})
    void whatWasWrittenIsReadBackFromOneSegmentHoweverSmallTheBuffer(long bufferBytes) throws IOException {
        for (int size : new int[] {1, 63, 64, 65, 128, 1500}) {
            List<SentenceRecord> records = records(new Random(size), size);
            Directory directory = new ByteBuffersDirectory();
            try (IndexDraft draft = new IndexDraft(directory, "test")) {
                draft.write(TYPES, records.iterator(), bufferBytes);
                assertThat(directory.listAll().length > 0).isEqualTo(bufferBytes == 0 && size >= 64);
                draft.commit(Tokenizer.of(Scheme.SPACE, false), Signature.FULL, statistics(size));
            }
            try (CheckIndex checker = new CheckIndex(directory)) {
                assertThat(checker.checkIndex().clean).isTrue();
            }
            try (IndexStore store = IndexStore.open(directory, "test")) {
                assertThat(store.size()).isEqualTo(size);
                assertColumns(store.fields(), records);
                assertPostings(store.fields(), records);
                assertClasses(store.fields().ratios(), records);
            }
        }
    }

    private static void assertColumns(IndexStore.Fields fields, List<SentenceRecord> records) {
        for (int id = 0; id < records.size(); id++) {
            SentenceRecord record = records.get(id);
            assertThat(fields.texts().originals(id)).isEqualTo(record.originals());
            assertThat(fields.tokens().of(id)).isEqualTo(record.tokens());
            assertThat(fields.signatures().of(id)).isEqualTo(record.signature());
            assertThat(fields.ratios().analogiesOf(id)).isEqualTo(record.analogies());
            List<ShortSide> sides = new ArrayList<>();
            fields.ratios().forEachSide(id, sides::add);
            assertThat(sides).containsExactlyInAnyOrderElementsOf(record.shortSides());
        }
    }

    private static void assertPostings(IndexStore.Fields fields, List<SentenceRecord> records) {
        for (String type : TYPES) {
            int[] holders = IntStream.range(0, records.size())
                    .filter(id -> Arrays.stream(records.get(id).tokens())
                            .anyMatch(token -> new BytesRef(TYPES.get(token)).equals(new BytesRef(type))))
                    .toArray();
            assertThat(fields.tokens().sentencesWith(type, Integer.MAX_VALUE)).isEqualTo(holders);
        }
        for (SentenceRecord record : records) {
            assertThat(fields.signatures().sentencesWith(record.signature()))
                    .isEqualTo(IntStream.range(0, records.size())
                            .filter(id -> records.get(id).signature() == record.signature())
                            .toArray());
        }
    }

    private static void assertClasses(RatioReader ratios, List<SentenceRecord> records) {
        Map<RatioKey, List<List<Integer>>> expected = new TreeMap<>(Comparator.comparingInt(RatioKey::size)
                .reversed()
                .thenComparingInt(RatioKey::distance)
                .thenComparing(RatioKey::signature, Long::compareUnsigned));
        for (int id = 0; id < records.size(); id++) {
            int first = id;
            records.get(id).shortSides().stream()
                    .filter(ShortSide::isForward)
                    .sorted(Comparator.comparingInt(ShortSide::partner))
                    .forEach(side -> expected.computeIfAbsent(side.key(), key -> new ArrayList<>())
                            .add(List.of(first, side.partner())));
        }
        List<Map.Entry<RatioKey, List<List<Integer>>>> read = new ArrayList<>();
        for (RatioKey key = ratios.largest(Integer.MAX_VALUE); key != null; key = ratios.after(key)) {
            List<List<Integer>> pairs = new ArrayList<>();
            ratios.forEachPair(key, (first, second) -> pairs.add(List.of(first, second)));
            read.add(Map.entry(key, pairs));
        }
        assertThat(read).isEqualTo(List.copyOf(expected.entrySet()));
    }

    /** Few signatures, of both signs, so that terms have many documents and documents many positions. */
    private static List<SentenceRecord> records(Random random, int size) {
        long[] few = random.longs(12).toArray();
        few[0] = 0;
        few[1] = Long.MIN_VALUE;
        long[] signatures =
                random.ints(size, 0, few.length).mapToLong(i -> few[i]).toArray();
        List<SentenceRecord> records = new ArrayList<>();
        for (int id = 0; id < size; id++) {
            long own = signatures[id];
            List<ShortSide> sides = random.ints(random.nextInt(40), 0, size)
                    .distinct()
                    .mapToObj(partner -> new ShortSide(
                            partner,
                            own - signatures[partner],
                            1 + 300 * random.nextInt(2),
                            1 << (9 * random.nextInt(3))))
                    .toList();
            Source source = new Source("é".repeat(random.nextInt(200)), "file" + random.nextInt(3), id + 1, null);
            records.add(new SentenceRecord(
                    List.of(new DistinctText(source, 1)),
                    random.ints(1 + random.nextInt(6), 0, TYPES.size()).toArray(),
                    own,
                    random.nextInt(1000),
                    sides,
                    new byte[random.nextInt(3)]));
        }
        return records;
    }

    private static Statistics statistics(int size) {
        Statistics.Spread none = new Statistics.Spread(0, 0);
        return new Statistics(
                new Statistics.Settings(Scheme.SPACE, false, null, 0, 0),
                new Statistics.Lines(size, 0, 0, 0, 0, 0),
                new Statistics.Tokens(size, TYPES.size(), 0, none, none, none, 0, 0),
                new Statistics.Analogies(0, size, 0, 0));
    }
}
