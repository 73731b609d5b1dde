package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.UnitVectors;
import org.analogyindex.searcher.embedding.Nearest;
import org.analogyindex.searcher.embedding.NearestSentences;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;

/** One lookup in a vector set, where the texts that it asks about may get vectors from elsewhere. Not thread-safe. */
final class VectorLookup {
    private static final int INPUTS = 3;

    private final MatchedVectors vectors;
    private final VectorSummary set;
    private final TextNumbering texts;
    private final List<String> about;
    private final BitSet covered;
    private final VectorSpace stored;

    /** Vectors that the set does not give, by the number of their text. */
    private final Int2ObjectMap<float[]> added = new Int2ObjectOpenHashMap<>();

    /** Prepares a lookup that asks about these texts. */
    VectorLookup(IdIndex ids, MatchedVectors vectors, List<String> about) {
        this.vectors = vectors;
        this.about = about;
        set = vectors.summary();
        texts = new TextNumbering(ids);
        about.forEach(texts::of);
        covered = texts.all();
        stored = vectors.space(texts, covered);
    }

    /** A, B, C and the right answers: the attested ones or else the best guess, so that further guesses change no rank. */
    static List<String> textsOf(Solution solution) {
        List<String> texts = new ArrayList<>(List.of(solution.a(), solution.b(), solution.c()));
        for (Solution.Answer answer : solution.answers()) {
            if (texts.size() == INPUTS || answer.kind() == Solution.Kind.ATTESTED) {
                texts.add(answer.d());
            }
        }
        return texts;
    }

    /** Encodes the texts that have no vector, if there is an encoder. */
    VectorLookup completedBy(@Nullable TextEncoder encoder) {
        if (encoder == null) {
            return this;
        }
        vectors.checkEncoder(encoder);
        List<String> missing = missing();
        if (!missing.isEmpty()) {
            float[][] units = UnitVectors.encode(encoder, missing, set.dimension(), Progress.NONE);
            for (int i = 0; i < units.length; i++) {
                add(texts.of(missing.get(i)), units[i]);
            }
        }
        return this;
    }

    /** Takes the caller's vectors for the texts that are asked about. Others are of no use here. */
    VectorLookup withOwn(Map<String, float[]> own) {
        for (String text : about) {
            float[] vector = own.get(text);
            if (vector != null) {
                add(texts.of(text), UnitVectors.of(vector, set.dimension(), "the vector of '" + text + "'"));
            }
        }
        return this;
    }

    Nearest solve(Solution solution, int top) {
        List<String> all = textsOf(solution);
        IntList inputs = texts.of(all.subList(0, INPUTS));
        List<String> answerTexts = all.subList(INPUTS, all.size());
        IntList answers = texts.distinct(answerTexts);
        if (!inputs.intStream().allMatch(covered::get)) {
            return new Nearest(set.name(), List.of(), null, set.covered(), set.sentences(), missing());
        }
        NearestSearch.Ranking ranking = rank(
                inputs, answers, top, id -> id < set.sentences() && (answers.contains(id) || !inputs.contains(id)));
        List<Nearest.Neighbour> neighbours = ranking.nearest().stream()
                .map(near -> new Nearest.Neighbour(texts.text(near.id()), near.score(), answers.contains(near.id())))
                .toList();
        RankRules.Scored answer = ranking.answer();
        Nearest.Ranked right = answer.id() < 0
                ? null
                : new Nearest.Ranked(
                        answerTexts.get(texts.of(answerTexts).indexOf(answer.id())),
                        answer.score(),
                        ranking.excluded(),
                        ranking.allowed());
        return new Nearest(set.name(), neighbours, right, set.covered(), set.sentences(), missing());
    }

    NearestSentences nearestTo(String sentence, int top) {
        int id = texts.of(sentence);
        if (!covered.get(id)) {
            throw new BadInputException(
                    "sentence",
                    "the set " + set.name() + " has no vector for '" + sentence + "'",
                    MissingVectors.hint(vectors.madeBy()));
        }
        return nearestTo(sentence, id, top);
    }

    NearestSentences nearestTo(float[] vector, int top) {
        int spare = texts.size();
        add(spare, UnitVectors.of(vector, set.dimension(), "the vector"));
        return nearestTo(null, spare, top);
    }

    /** The sentences nearest to X are the answers to X : X :: X : ?, and their scores are their cosines with it. */
    private NearestSentences nearestTo(@Nullable String sentence, int x, int top) {
        List<NearestSentences.Match> matches =
                rank(IntList.of(x, x, x), IntList.of(), top, id -> id != x).nearest().stream()
                        .map(near -> new NearestSentences.Match(
                                texts.text(near.id()), Math.max(-1, Math.min(1, near.score()))))
                        .toList();
        return new NearestSentences(set.name(), sentence, matches, set.covered(), set.sentences());
    }

    /** The texts that have no vector, as they were given. */
    private List<String> missing() {
        return about.stream()
                .distinct()
                .filter(text -> !covered.get(texts.of(text)))
                .toList();
    }

    private void add(int id, float[] unit) {
        added.put(id, unit);
        covered.set(id);
    }

    private NearestSearch.Ranking rank(IntList inputs, IntList answers, int top, IntPredicate listed) {
        return NearestSearch.rank(stored.overlaidWith(added::get), covered, inputs, answers, top, listed);
    }
}
