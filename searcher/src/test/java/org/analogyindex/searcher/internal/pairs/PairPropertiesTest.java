package org.analogyindex.searcher.internal.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.cluster.TestIndex;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.internal.text.EditLabels;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.Edit;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.MinimalPair;
import org.analogyindex.testing.Obvious;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every kind of query against a loop over all pairs of sentences, under every mask, and every scheme that needs no lexicon. */
class PairPropertiesTest {
    /** Words that inflect, and words that a query could take for its own syntax. */
    private static final List<String> WORDS = List.of(
            "walk walked talk talked try tries fly flies ed not don't isn't n't , . ? * a*b → > - … ∅ ␣ \\ [ ] 猫 が ください"
                    .split(" ", -1));

    private record Row(int a, int b, int distance, List<String> removed, List<String> added) {
        int size() {
            return removed.size() + added.size();
        }

        boolean isSwap() {
            return removed.size() == 1 && added.size() == 1;
        }

        boolean has(Edit edit) {
            return removed.equals(sorted(edit.removed())) && added.equals(sorted(edit.added()));
        }
    }

    private AnalogyIndex index;
    private final List<Row> all = new ArrayList<>();

    static Stream<Arguments> settings() {
        List<Arguments> settings = new ArrayList<>();
        for (Scheme scheme : EnumSet.complementOf(EnumSet.of(Scheme.MORPH))) { // Random words are in no language.
            for (String mask : List.of("", "least:0.2", "most:0.3")) {
                for (int seed = 0; seed < (scheme.isSubword() ? 2 : 3); seed++) {
                    settings.add(Arguments.of(scheme, mask, seed + 10 * settings.size()));
                }
            }
        }
        return settings.stream();
    }

    @ParameterizedTest
    @MethodSource("settings")
    void everyQueryGivesWhatALoopOverAllPairsDoes(Scheme scheme, String mask, int seed) throws IOException {
        Random random = new Random(seed);
        BuildOptions options =
                BuildOptions.DEFAULT.withScheme(scheme).withMask(mask.isEmpty() ? null : MaskRule.parse(mask));
        try (AnalogyIndex opened = TestIndex.seeded(corpus(random), options, seed)) {
            index = opened;
            List<String> vocabulary = loopOverAllPairs();
            checkExactEdits(random);
            checkEditsOfShortSides();
            for (int i = 0; i < 4; i++) {
                checkPatternsWith(
                        vocabulary.get(random.nextInt(vocabulary.size())),
                        vocabulary.get(random.nextInt(vocabulary.size())));
            }
            Row some = all.get(random.nextInt(all.size()));
            checkPairsOf(some.a());
            checkEndings("", "ed");
            checkEndings("y", "ies");
            checkEndings("ed", "");
            check(
                    EditQuery.ANY.withAdds(List.of("*ot", "*n't", "*t")),
                    row -> row.size() <= 4
                            && Stream.of("ot", "n't", "t")
                                    .anyMatch(end -> row.added().stream()
                                                    .filter(token -> token.endsWith(end))
                                                    .count()
                                            > row.removed().stream()
                                                    .filter(token -> token.endsWith(end))
                                                    .count()));
            check(
                    EditQuery.ANY
                            .withRemoves(List.of("*"))
                            .withAdds(List.of("*"))
                            .withMaxTokens(3),
                    row -> row.size() <= 3
                            && !row.removed().isEmpty()
                            && !row.added().isEmpty());
            check(
                    EditQuery.ANY.withRemoves(List.of("*")).withMaxTokens(2).withPunctuation(false),
                    row -> row.size() <= 2
                            && !row.removed().isEmpty()
                            && !(String.join("", row.removed()) + String.join("", row.added()))
                                    .matches("[-,.?*>…\\\\\\[\\]' ▁]*"));
        }
    }

    /** Frames with a few words added, changed or moved, so that small edits are common. */
    private static List<String> corpus(Random random) {
        List<String> lines = new ArrayList<>();
        for (int frame = 0; frame < 4; frame++) {
            List<String> stem = random.ints(frame * 2L, 0, WORDS.size())
                    .mapToObj(WORDS::get)
                    .toList();
            for (int variant = 0; variant < 18; variant++) {
                List<String> words = new ArrayList<>(stem);
                for (int added = random.nextInt(3); added >= 0; added--) {
                    words.add(
                            random.nextInt(words.size() + 1),
                            WORDS.get(random.nextInt(random.nextBoolean() ? 8 : WORDS.size())));
                }
                lines.add(String.join(random.nextInt(8) == 0 ? "" : " ", words));
            }
            Stream.of("", "walk", "walked", "try", "tries")
                    .forEach(word -> lines.add(String.join(" ", stem) + " " + word));
        }
        return lines.stream().filter(line -> !line.isBlank()).toList();
    }

    /** Returns the vocabulary. */
    private List<String> loopOverAllPairs() {
        Tokenizer tokenizer = StoredIndex.of(index).tokenizer();
        List<List<String>> sentences =
                index.sentences().map(each -> tokenizer.tokens(each.text())).toList();
        for (int a = 0; a < sentences.size(); a++) {
            for (int b = 0; b < sentences.size(); b++) {
                List<String> removed = sorted(sentences.get(a));
                List<String> added = sorted(sentences.get(b));
                sentences.get(b).forEach(removed::remove);
                sentences.get(a).forEach(added::remove);
                if (a < b || removed.size() + added.size() > 0) {
                    all.add(new Row(a, b, Obvious.distance(sentences.get(a), sentences.get(b)), removed, added));
                }
            }
        }
        return sentences.stream().flatMap(List::stream).distinct().toList();
    }

    /** The label of any pair, as a listing of clusters would show it, finds the pairs of its edit. */
    private void checkExactEdits(Random random) {
        Differences differences = new Differences(StoredIndex.of(index).tokenizer());
        for (int i = 0; i < 40; i++) {
            Row row = all.get(random.nextInt(all.size()));
            Edit edit = differences.edit(
                    index.sentence(row.a()).text(), index.sentence(row.b()).text());
            check(EditQuery.of(edit.label()), other -> other.has(edit));
        }
        check(EditQuery.of("reordering"), row -> row.size() == 0);
    }

    private void checkEditsOfShortSides() {
        List<EditCount> edits = index.edits(EditQuery.ANY).toList();
        assertThat(edits).isSortedAccordingTo(Comparator.comparingInt(count -> -count.pairs()));
        for (EditCount count : edits) {
            assertThat(index.pairs(EditQuery.of(count.edit().label())))
                    .as(count.toString())
                    .hasSize(count.pairs());
        }
        assertThat(edits.stream().map(count -> eitherWay(count.edit())))
                .doesNotHaveDuplicates()
                .containsAll(index.clusters(ClusterQuery.SHORT_SIDES.withPerClass(1), 0, 50).items().stream()
                        .map(cluster -> eitherWay(cluster.edit()))
                        .toList());
    }

    private void checkPatternsWith(String token, String other) {
        String word = written(token);
        boolean subword = index.statistics().settings().scheme().isSubword();
        // A piece that is in no such pair is read again as text, and "ed" as text is the piece ▁ed.
        if (!subword
                || all.stream().anyMatch(row -> row.isSwap() && row.removed().contains(token))) {
            check(
                    EditQuery.of(word + " → *"),
                    row -> row.isSwap() && row.removed().contains(token));
            check(
                    EditQuery.of("* → " + word),
                    row -> row.isSwap() && row.added().contains(token));
        }
        check(EditQuery.of(">*"), row -> row.size() == 1 && row.removed().isEmpty());
        if (subword && !(token.startsWith("▁") && other.startsWith("▁"))) {
            return; // What an edit adds is read as text first.
        }
        check(
                EditQuery.ANY.withAdds(List.of(word)),
                row -> row.size() <= 4 && row.added().contains(token));
        check(
                EditQuery.ANY.withRemoves(List.of(word, written(other))).withMaxTokens(3),
                row -> row.size() <= 3
                        && (row.removed().contains(token) || row.removed().contains(other)));
        check(
                EditQuery.ANY.withAdds(List.of(word)).withRemoves(List.of(written(other))),
                row -> row.size() <= 4
                        && row.added().contains(token)
                        && row.removed().contains(other));
        String gap = index.statistics().settings().scheme() == Scheme.CHAR ? "" : " ";
        check(EditQuery.ANY.withAdds(List.of(word + gap + written(other))), row -> {
            List<String> added = new ArrayList<>(row.added());
            return row.size() <= 4 && added.remove(token) && added.remove(other);
        });
    }

    private void checkPairsOf(int sentence) {
        List<MinimalPair> pairs =
                index.pairs(EditQuery.ANY.withSentence(index.sentence(sentence).text()));
        assertThat(pairs)
                .isSortedAccordingTo(Comparator.comparingInt(MinimalPair::distance))
                .allMatch(pair -> pair.aId() == sentence);
        assertThat(pairs.stream().map(MinimalPair::bId))
                .containsExactlyInAnyOrderElementsOf(all.stream()
                        .filter(row ->
                                row.size() <= 4 && (row.a() == sentence || (row.size() == 0 && row.b() == sentence)))
                        .map(row -> row.a() + row.b() - sentence)
                        .toList());
    }

    private void checkEndings(String from, String to) {
        check(EditQuery.of("*" + from + ">*" + to), row -> {
            String old = row.isSwap() ? row.removed().get(0) : "";
            return old.length() > from.length()
                    && old.endsWith(from)
                    && row.added().contains(old.substring(0, old.length() - from.length()) + to);
        });
    }

    private void check(EditQuery query, Predicate<Row> matches) {
        checkListing(query, index.pairs(query), matches);
        if (query.edits().isEmpty()) {
            PairSearch alwaysWide = new PairSearch(StoredIndex.of(index).ids(), -1);
            checkListing(query, alwaysWide.pairs(query), matches);
            assertThat(alwaysWide.edits(query))
                    .containsExactlyInAnyOrderElementsOf(index.edits(query).toList());
        }
    }

    private void checkListing(EditQuery query, List<MinimalPair> pairs, Predicate<Row> matches) {
        List<Row> rows = pairs.stream()
                .map(pair -> new Row(
                        pair.aId(),
                        pair.bId(),
                        pair.distance(),
                        sorted(pair.edit().removed()),
                        sorted(pair.edit().added())))
                .toList();
        assertThat(rows).as(query.toString()).isSortedAccordingTo(Comparator.comparingInt(Row::distance));
        assertThat(rows.stream()
                        .sorted(Comparator.comparingInt(Row::a).thenComparingInt(Row::b))
                        .toList())
                .as(query.toString())
                .isEqualTo(all.stream().filter(matches).toList());
        List<EditCount> edits = index.edits(query).toList();
        assertThat(edits)
                .isSortedAccordingTo(Comparator.comparingInt(count -> -count.pairs()))
                .hasSize((int) rows.stream()
                        .map(row -> List.of(row.removed(), row.added()))
                        .distinct()
                        .count());
        assertThat(edits.stream()
                        .collect(Collectors.toMap(count -> count.edit().label(), count -> (long) count.pairs())))
                .isEqualTo(pairs.stream()
                        .collect(Collectors.groupingBy(pair -> pair.edit().label(), Collectors.counting())));
    }

    private static String written(String token) {
        return EditLabels.escape(token).replace(' ', '␣');
    }

    private static Set<List<String>> eitherWay(Edit edit) {
        return new HashSet<>(List.of(sorted(edit.removed()), sorted(edit.added())));
    }

    private static List<String> sorted(List<String> tokens) {
        return new ArrayList<>(tokens.stream().sorted().toList());
    }
}
