package org.analogyindex.research.internal.meaning;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.store.internal.sentences.RatioKey;

/**
 * Finds the edits that are rendered in different words with one meaning. A rendering must be clean and literal, and
 * must change the meaning. Two renderings of an edit go together if they remove synonyms and add synonyms.
 */
public final class RenderedEdits {
    /** The most tokens that an edit may insert and delete. */
    private static final int LONGEST_EDIT = 5;

    private static final int LONGEST_EDIT_IN_CHARACTERS = 30;

    /** An edit between synonyms gives paraphrases. It is left out if one in so many of its pairs are. */
    private static final int PAIRS_PER_PARAPHRASE = 4;

    /** A change is a regular way to render an edit if it has so many of the renderings, and such a share of them. */
    private static final int REGULAR_COUNT = 8;

    private static final double REGULAR_SHARE = 0.05;

    /** Only an edit's first pairs and commonest changes are compared, so that machine-made text takes no longer. */
    private static final int MOST_PAIRS = 5_000;

    private static final int MOST_CHANGES = 100;

    /** Only the first translations of a sentence are paired. */
    private static final int MOST_TRANSLATIONS = 10;

    private final ParallelCorpus corpus;
    private final ParallelCorpus.Side sentences;
    private final ParallelCorpus.Side texts;
    private final WordTranslations words;
    private final Synonyms synonyms;
    private final List<Step> steps;

    /**
     * A rendering that can be C : D.
     *
     * @param edit a number for the indexed edit, the same in both directions
     * @param examples the renderings that can be its A : B, if their sentences and its own form an analogy
     */
    public record Step(long edit, Rendering rendering, List<Rendering> examples) {}

    /** The renderings of one ratio class, by their change, and the steps that have been found among them. */
    private record RenderedClass(long edit, Map<PhraseChange, List<Rendering>> renderings, List<Step> steps) {}

    /** Reads the pairs of the index once, and no analogy. */
    public RenderedEdits(IdIndex ids, ParallelCorpus corpus, Progress progress) {
        this.corpus = corpus;
        sentences = corpus.sentences();
        texts = corpus.translations();
        Supplier<WordTranslations> trained = Parallel.aside(Parallel.allCores(), () -> new WordTranslations(corpus));
        List<RenderedClass> classes = new ArrayList<>();
        readClasses(ids, progress, classes::add);
        words = trained.get();
        synonyms = new Synonyms(corpus, words);
        progress.stage("Comparing translations", classes.size());
        Parallel.run(Parallel.allCores(), classes.size(), () -> i -> {
            addSteps(classes.get(i));
            progress.advance(1);
        });
        steps = classes.stream().flatMap(rendered -> rendered.steps().stream()).toList();
    }

    /** Every step, in both directions. */
    public List<Step> steps() {
        return steps;
    }

    /** The rules for putting these steps into groups. */
    public ChoiceRules rules() {
        return new ChoiceRules(texts, synonyms);
    }

    /** The guesses that the groups must not reward. */
    public SurfaceCues cues() {
        return new SurfaceCues(corpus, synonyms);
    }

    private void readClasses(IdIndex ids, Progress progress, Consumer<RenderedClass> found) {
        progress.stage("Reading pairs", -1);
        int longest = ids.tokenizer().scheme() == Scheme.CHAR ? LONGEST_EDIT_IN_CHARACTERS : LONGEST_EDIT;
        IdReader context = ids.newReader();
        RatioCursor classes = RatioCursor.all(context, 2);
        for (RatioKey key = classes.nextKey(); key != null; key = classes.nextKey()) {
            if (key.distance() <= longest && !key.isSymmetric()) {
                IntList pairs = context.pairsOf(key, MOST_PAIRS);
                Map<PhraseChange, List<Rendering>> renderings = cleanRenderings(pairs);
                if (renderings.size() > 1) {
                    found.accept(new RenderedClass(key.signature(), renderings, new ArrayList<>()));
                }
                progress.advance(pairs.size() / 2);
            }
        }
    }

    private Map<PhraseChange, List<Rendering>> cleanRenderings(IntList pairs) {
        Map<PhraseChange, List<Rendering>> renderings = new LinkedHashMap<>();
        int paraphrases = 0;
        for (int i = 0; i < pairs.size(); i += 2) {
            int from = pairs.getInt(i);
            int to = pairs.getInt(i + 1);
            if (sentences.areParaphrases(from, to)) {
                paraphrases++;
                continue;
            }
            for (int fromText : firstTranslations(from)) {
                for (int toText : firstTranslations(to)) {
                    PhraseChange change = PhraseChange.between(texts.words(fromText), texts.words(toText));
                    if (change != null && isClean(change) && !texts.areParaphrases(fromText, toText)) {
                        renderings
                                .computeIfAbsent(change, unused -> new ArrayList<>(1))
                                .add(new Rendering(from, to, fromText, toText, change));
                    }
                }
            }
        }
        return paraphrases * PAIRS_PER_PARAPHRASE >= pairs.size() / 2 ? Map.of() : renderings;
    }

    private IntList firstTranslations(int sentence) {
        IntList all = sentences.links(sentence);
        return all.size() <= MOST_TRANSLATIONS ? all : all.subList(0, MOST_TRANSLATIONS);
    }

    private boolean isClean(PhraseChange change) {
        return Collections.disjoint(change.removed(), change.added())
                && !texts.hasPunctuation(change.removed())
                && !texts.hasPunctuation(change.added());
    }

    private void addSteps(RenderedClass rendered) {
        List<List<Rendering>> byChange = rendered.renderings().values().stream()
                .filter(all -> !synonyms.areSwapped(
                        changeOf(all).removed(), changeOf(all).added()))
                .map(all -> all.stream().filter(this::isLiteral).toList())
                .filter(all -> !all.isEmpty())
                .sorted(Comparator.comparingInt(all -> -all.size()))
                .limit(MOST_CHANGES)
                .toList();
        double regular = Math.max(
                REGULAR_COUNT,
                REGULAR_SHARE * byChange.stream().mapToInt(List::size).sum());
        for (List<Rendering> own : byChange) {
            List<Rendering> alike = new ArrayList<>();
            for (List<Rendering> others : byChange) {
                boolean bothRegular = Math.min(own.size(), others.size()) >= regular;
                if (!changeOf(own).equals(changeOf(others))
                        && meanTheSame(changeOf(own), changeOf(others), bothRegular)) {
                    alike.addAll(others);
                }
            }
            if (!alike.isEmpty()) {
                addSteps(rendered, own, alike);
                addSteps(rendered, reversed(own), reversed(alike));
            }
        }
    }

    private void addSteps(RenderedClass rendered, List<Rendering> own, List<Rendering> alike) {
        List<Rendering> examples = alike.stream()
                .filter(example -> !example.change().givesAway(changeOf(own)))
                .toList();
        if (!examples.isEmpty()) {
            own.forEach(rendering -> rendered.steps().add(new Step(rendered.edit(), rendering, examples)));
        }
    }

    private boolean meanTheSame(PhraseChange x, PhraseChange y, boolean bothRegular) {
        return bothRegular
                ? synonyms.neverContrast(x.removed(), y.removed()) && synonyms.neverContrast(x.added(), y.added())
                : synonyms.areSame(x.removed(), y.removed()) && synonyms.areSame(x.added(), y.added());
    }

    /** Whether what changes in the translations translates what changes in the sentences. */
    private boolean isLiteral(Rendering pair) {
        int[] from = sentences.words(pair.fromSentence());
        int[] to = sentences.words(pair.toSentence());
        return isLiteral(
                        IntList.of(Multisets.minus(from, to)),
                        from,
                        pair.change().removed(),
                        texts.words(pair.fromText()))
                && isLiteral(
                        IntList.of(Multisets.minus(to, from)), to, pair.change().added(), texts.words(pair.toText()));
    }

    /** Each changed word has its counterpart somewhere, as a contraction's may be, and the two changes share one. */
    private boolean isLiteral(IntList changed, int[] sentence, IntList phrase, int[] text) {
        return !sentences.hasPunctuation(changed)
                && changed.intStream().allMatch(word -> anyTranslates(new int[] {word}, text))
                && phrase.intStream().allMatch(gloss -> anyTranslates(sentence, new int[] {gloss}))
                && (changed.isEmpty() || phrase.isEmpty() || anyTranslates(changed.toIntArray(), phrase.toIntArray()));
    }

    private boolean anyTranslates(int[] someWords, int[] glosses) {
        for (int word : someWords) {
            for (int gloss : glosses) {
                if (words.translates(word, gloss)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static PhraseChange changeOf(List<Rendering> renderings) {
        return renderings.get(0).change();
    }

    private static List<Rendering> reversed(List<Rendering> renderings) {
        return renderings.stream().map(Rendering::reversed).toList();
    }
}
