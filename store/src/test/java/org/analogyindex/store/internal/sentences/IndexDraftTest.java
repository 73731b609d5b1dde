package org.analogyindex.store.internal.sentences;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.analogyindex.core.Source;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.apache.lucene.index.CheckIndex;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.junit.jupiter.api.Test;

class IndexDraftTest {
    // One starts another, two are lone surrogates, and the last is too long for a term of Lucene.
    private static final List<String> TYPES =
            List.of("b", "ab", "a", "\uD800", "\uD801", "～", "😀", "é", "x".repeat(40_000));

    @Test
    void whatWasWrittenIsReadBack() throws IOException {
        for (int size : new int[] {1, 63, 64, 65, 128, 1500}) {
            List<SentenceRecord> records = records(new Random(size), size);
            RatioRecords ratios = ratios(new Random(size), records);
            Directory directory = write(records, ratios);
            try (CheckIndex checker = new CheckIndex(directory)) {
                assertThat(checker.checkIndex().clean).isTrue();
            }
            try (IndexStore store = IndexStore.open(directory, "test")) {
                assertThat(store.size()).isEqualTo(size);
                assertColumns(store.fields(), records);
                assertPostings(store.fields(), records);
                assertRatios(store.fields().ratios(), ratios, records);
            }
        }
    }

    @Test
    void findsSentencesThatListThePairsOfOthers() throws IOException {
        List<SentenceRecord> records = records(new Random(1), 4);
        List<RatioRecords.Run> runs = List.of(new RatioRecords.Run(1, 2, 2));
        int[] ranks = {0, 1, 2, 3};
        long[] pairs = {IntPair.of(0, 1), IntPair.of(2, 3)};
        long[] otherPairs = {IntPair.of(0, 2), IntPair.of(1, 3)};
        Directory directory = write(records, new RatioRecords(pairs, runs, new long[4], ranks));
        Directory other = write(records, new RatioRecords(otherPairs, runs, new long[4], ranks));
        String lists = listsOf(directory);
        directory.deleteFile(lists);
        directory.copyFrom(other, listsOf(other), lists, IOContext.DEFAULT);
        try (IndexStore store = IndexStore.open(directory, "test")) {
            assertThat(store.fields().ratios().sentencesWithWrongSides()).containsExactly(1, 2);
        }
    }

    private static String listsOf(Directory directory) throws IOException {
        return Arrays.stream(directory.listAll())
                .filter(file -> file.startsWith("pair_numbers"))
                .findAny()
                .orElseThrow();
    }

    private static Directory write(List<SentenceRecord> records, RatioRecords ratios) throws IOException {
        Directory directory = new ByteBuffersDirectory();
        try (IndexDraft draft = new IndexDraft(directory, "test")) {
            draft.write(TYPES, records.iterator());
            draft.write(ratios, 1 + records.size() % 4);
            draft.commit(Tokenizer.of(Scheme.SPACE, false), Signature.FULL, statistics(records.size()), List.of());
        }
        return directory;
    }

    private static void assertColumns(IndexStore.Fields fields, List<SentenceRecord> records) {
        for (int id = 0; id < records.size(); id++) {
            SentenceRecord record = records.get(id);
            assertThat(fields.texts().originals(id)).isEqualTo(record.originals());
            assertThat(fields.tokens().of(id)).isEqualTo(record.tokens());
            assertThat(fields.signatures().of(id)).isEqualTo(record.signature());
        }
    }

    private static void assertPostings(IndexStore.Fields fields, List<SentenceRecord> records) {
        for (String type : TYPES) {
            int[] holders = IntStream.range(0, records.size())
                    .filter(id -> Arrays.stream(records.get(id).tokens())
                            .anyMatch(token -> TYPES.get(token).equals(type)))
                    .toArray();
            assertThat(fields.tokens().sentencesWith(type, Integer.MAX_VALUE)).isEqualTo(holders);
            int id = fields.tokens().idOf(type);
            assertThat(id).isEqualTo(TYPES.indexOf(type));
            assertThat(fields.tokens().textOf(id)).isEqualTo(type);
            assertThat(fields.tokens().sentenceCount(id)).isEqualTo(holders.length);
            assertThat(fields.tokens().startingWith("", 99).contains(type)).isEqualTo(holders.length > 0);
        }
        assertThat(fields.tokens().idOf("absent")).isEqualTo(-1);
        for (SentenceRecord record : records) {
            assertThat(fields.signatures().sentencesWith(record.signature()))
                    .isEqualTo(IntStream.range(0, records.size())
                            .filter(id -> records.get(id).signature() == record.signature())
                            .toArray());
        }
    }

    private static void assertRatios(RatioReader reader, RatioRecords ratios, List<SentenceRecord> records) {
        Map<RatioKey, List<List<Integer>>> expected = new TreeMap<>(Comparator.comparingInt(RatioKey::size)
                .reversed()
                .thenComparingInt(RatioKey::distance)
                .thenComparingInt(RatioKey::start));
        Map<Integer, List<ShortSide>> sides = new HashMap<>();
        int number = 0;
        for (RatioRecords.Run run : ratios.pairs().runs()) {
            for (int i = 0; i < run.pairs(); i++, number++) {
                int x = IntPair.first(ratios.pairs().at().applyAsLong(number));
                int y = IntPair.second(ratios.pairs().at().applyAsLong(number));
                long ratio = records.get(x).signature() - records.get(y).signature();
                int start = number - i % run.classSize();
                ShortSide side = new ShortSide(y, ratio, run.distance(), run.classSize(), start);
                sides.computeIfAbsent(x, id -> new ArrayList<>()).add(side);
                sides.computeIfAbsent(y, id -> new ArrayList<>())
                        .add(new ShortSide(x, -ratio, run.distance(), run.classSize(), start));
                List<List<Integer>> pairs = expected.computeIfAbsent(side.key(), key -> new ArrayList<>());
                pairs.addAll(side.key().isSymmetric() ? List.of(List.of(x, y), List.of(y, x)) : List.of(List.of(x, y)));
                pairs.sort(Comparator.comparing((List<Integer> pair) -> pair.get(0))
                        .thenComparing(pair -> pair.get(1)));
            }
        }
        List<Map.Entry<RatioKey, List<List<Integer>>>> read = new ArrayList<>();
        for (RatioKey key = reader.largest(Integer.MAX_VALUE); key != null; key = reader.after(key)) {
            List<List<Integer>> pairs = new ArrayList<>();
            reader.forEachPair(key, (first, second) -> pairs.add(List.of(first, second)));
            read.add(Map.entry(key, pairs));
        }
        assertThat(read).isEqualTo(List.copyOf(expected.entrySet()));
        assertThat(reader.largest(3))
                .isEqualTo(expected.keySet().stream()
                        .filter(key -> key.size() <= 3)
                        .findFirst()
                        .orElse(null));
        for (int id = 0; id < records.size(); id++) {
            List<ShortSide> listed = new ArrayList<>();
            reader.forEachSide(id, listed::add);
            assertThat(listed)
                    .isEqualTo(sides.getOrDefault(id, List.of()).stream()
                            .sorted(Comparator.comparingInt(ShortSide::distance)
                                    .thenComparingInt(side -> -side.classSize())
                                    .thenComparingInt(ShortSide::partner))
                            .toList());
            assertThat(reader.analogiesOf(id)).isEqualTo(ratios.analogies()[id]);
            assertThat(reader.rankOf(id)).isEqualTo(ratios.ranks()[id]);
        }
    }

    /** Random pairs in the classes that their signatures and two distances give. Early sentences have the most. */
    private static RatioRecords ratios(Random random, List<SentenceRecord> records) {
        int size = records.size();
        Map<List<Long>, TreeSet<Long>> classes = new HashMap<>();
        for (int i = 0; i < 45 * size; i++) {
            int x = random.nextInt(1 + random.nextInt(size));
            int y = random.nextInt(size);
            long ratio = records.get(x).signature() - records.get(y).signature();
            long pair = ratio == Math.abs(ratio) ? IntPair.of(x, y) : IntPair.of(y, x);
            if (x < y) {
                classes.computeIfAbsent(List.of(1L + 300L * ((x + y) % 7), Math.abs(ratio)), key -> new TreeSet<>())
                        .add(pair);
            }
        }
        List<Long> pairs = new ArrayList<>();
        Map<List<Integer>, Integer> runs = new LinkedHashMap<>();
        classes.keySet().stream()
                .sorted(Comparator.comparing((List<Long> key) -> key.get(0))
                        .thenComparing(key -> -classes.get(key).size())
                        .thenComparing(key -> key.get(1), Long::compareUnsigned))
                .forEach(key -> {
                    pairs.addAll(classes.get(key));
                    runs.merge(
                            List.of(key.get(0).intValue(), classes.get(key).size()),
                            classes.get(key).size(),
                            Integer::sum);
                });
        return new RatioRecords(
                pairs.stream().mapToLong(pair -> pair).toArray(),
                runs.entrySet().stream()
                        .map(run -> new RatioRecords.Run(
                                run.getKey().get(0), run.getKey().get(1), run.getValue()))
                        .toList(),
                random.longs(size, 0, 1000).toArray(),
                random.ints(size, 0, size).toArray());
    }

    /** Few signatures, of both signs, so that each has many sentences. */
    private static List<SentenceRecord> records(Random random, int size) {
        long[] few = random.longs(12).toArray();
        few[0] = 0;
        few[1] = Long.MIN_VALUE;
        long[] signatures =
                random.ints(size, 0, few.length).mapToLong(i -> few[i]).toArray();
        List<SentenceRecord> records = new ArrayList<>();
        for (int id = 0; id < size; id++) {
            long own = signatures[id];
            Source source = new Source(
                    "é".repeat(random.nextInt(200)),
                    "file" + random.nextInt(3),
                    1 + random.nextInt(2000),
                    random.nextBoolean() ? null : "id");
            records.add(new SentenceRecord(
                    List.of(new DistinctText(source, 1 + random.nextInt(2))),
                    random.ints(1 + random.nextInt(6), 0, TYPES.size()).toArray(),
                    own,
                    new byte[random.nextInt(3)]));
        }
        return records;
    }

    private static Statistics statistics(int size) {
        Statistics.Spread none = new Statistics.Spread(0, 0);
        return new Statistics(
                new Statistics.Settings(Scheme.SPACE, false, null, 0, 0, null),
                new Statistics.Lines(size, 0, 0, 0, 0, 0),
                new Statistics.Tokens(size, TYPES.size(), 0, none, none, none, 0, 0),
                new Statistics.Analogies(0, size, 0, 0));
    }
}
