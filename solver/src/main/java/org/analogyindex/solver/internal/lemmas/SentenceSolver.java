package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.grammar.Grammar;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.solver.internal.lemmas.Derivation.Method;
import org.analogyindex.solver.internal.meaning.RelatedWord;
import org.jspecify.annotations.Nullable;

/** Answers one question about sentences, by the cheapest explanations that fit C. Not thread-safe. */
final class SentenceSolver {
    /** Explaining the dearer of the two directions is put off if it costs so much more with no named change. */
    static final int FAR_DEARER = 6;

    /** What an explanation counts for beside one that is cheaper by 1. Dearer ones are not heard. */
    private static final double RIVAL = 0.1;

    /** The log odds that one point of likeness gives a place over another. */
    private static final double PER_POINT = 0.6;

    /** An explanation that costs so much more than the cheapest fits only by chance. */
    private static final int LAST_RESORT = 7;

    /** What is left of the support for an answer that looks just like C, as the past of "I read" does. */
    private static final double INVISIBLE = 0.01;

    private static final int SWAP_COST = 4;

    /** The points of a word that has the class and the side of the verb that A's has, and at least one like neighbour. */
    private static final int PLAINLY_ALIKE = 14;

    /** What the answer of a {@link Template} counts for beside all those of single edits together. */
    private static final double TEMPLATE = 10;

    private final Language language;
    private final Grammar grammar;
    private final Analysis a;
    private final List<Direction> directions = new ArrayList<>();
    private final IdentityHashMap<Analysis, Roles> roles = new IdentityHashMap<>();
    private @Nullable String obstacle;

    /** Whether named changes of grammar explain all that happens to A. */
    private boolean isGrammar;

    private boolean isDecisive;

    /** The sentence that shows what to do, and the one to do it to: B and C, or C and B. */
    private final class Direction {
        final Analysis model;
        final Analysis target;
        final int distance;
        private @Nullable List<Explanation> explanations;

        Direction(Analysis model, Analysis target) {
            this.model = model;
            this.target = target;
            distance = WordAlignment.cost(a, model);
        }

        List<Explanation> explanations() {
            if (explanations == null) {
                explanations = Explanation.all(grammar, a, model);
            }
            return explanations;
        }
    }

    private record Attempt(
            Direction direction,
            Explanation explanation,
            @Nullable BlockSwap swap) {
        int cost() {
            return swap == null ? explanation.cost() : SWAP_COST;
        }
    }

    SentenceSolver(Language language, Analysis a, Analysis b, Analysis c) {
        this.language = language;
        this.a = a;
        grammar = language.solvingGrammar();
        directions.add(new Direction(b, c));
        directions.add(new Direction(c, b));
    }

    /** Says which named change explains B, if that could not be made in C. */
    @Nullable
    String obstacle() {
        return obstacle;
    }

    /** Whether named changes explain B, or a template gave an answer. It is known after {@link #byForm}. */
    boolean isDecisive() {
        return isDecisive;
    }

    List<Derivation> byForm() {
        List<Direction> near = nearDirections();
        // If the grammar explains B and can do the same to C, how A becomes C need not be asked.
        boolean isPlain = directions.get(0).explanations().stream().anyMatch(Explanation::isComplete);
        isDecisive = isPlain;
        List<Derivation> found = isPlain ? solve(directions.subList(0, 1), false) : List.of();
        found = found.isEmpty() ? solve(near, false) : found;
        found = found.isEmpty() && near.size() < directions.size() ? solve(directions, false) : found;
        if (isGrammar) {
            return found;
        }
        List<Derivation> all = new ArrayList<>(byTemplate(false, found.isEmpty()));
        isDecisive |= !all.isEmpty();
        all.replaceAll(each -> each.withShare(TEMPLATE));
        all.addAll(found);
        return Derivation.pooled(all);
    }

    /** Meaning is tried only between A and a sentence that is about as like it as the other is. */
    List<Derivation> byMeaning() {
        List<Direction> near = nearDirections();
        List<Derivation> found = solve(near, true);
        return found.isEmpty() && !isGrammar ? byTemplate(true, false) : found;
    }

    private List<Direction> nearDirections() {
        int least = Math.min(directions.get(0).distance, directions.get(1).distance);
        return directions.stream()
                .filter(direction -> direction.distance <= least + FAR_DEARER)
                .toList();
    }

    private List<Derivation> byTemplate(boolean mayUseMeaning, boolean mayDropWords) {
        Direction direction = directions.get(0);
        Template.Filling filling = Template.fill(
                        language, rolesOf(a), rolesOf(direction.model), rolesOf(direction.target), mayUseMeaning)
                .filter(found -> (mayDropWords || !found.dropsWords())
                        && grammar.fault(direction.model).isEmpty())
                .orElse(null);
        if (filling == null) {
            return List.of();
        }
        Habits habits = new Habits(language.spelling(), a, direction.model, direction.target);
        WordAlignment alignment = WordAlignment.of(a, direction.model);
        Method method = alignment.links().stream().allMatch(link -> link.kind() != WordAlignment.Kind.REPLACED)
                ? Method.WORDS
                : Method.PATTERN;
        return mended(direction.target, List.of(new Placement(0, direction.target.size(), filling.d(), 0)), direction)
                .filter(d -> WordAlignment.cost(d, direction.target) > 0 && WordAlignment.cost(d, direction.model) > 0)
                .map(d -> derivation(
                        habits.followed(d, alignment, a),
                        method,
                        "C's words take the places of A's in B",
                        filling.related(),
                        1))
                .stream()
                .toList();
    }

    private List<Derivation> solve(List<Direction> tried, boolean mayUseMeaning) {
        List<Attempt> attempts = new ArrayList<>();
        for (Direction direction : tried) {
            direction.explanations().forEach(each -> attempts.add(new Attempt(direction, each, null)));
            if (!mayUseMeaning) {
                BlockSwap.between(rolesOf(a), rolesOf(direction.model))
                        .ifPresent(swap -> attempts.add(
                                new Attempt(direction, direction.explanations().get(0), swap)));
            }
        }
        attempts.sort(Comparator.comparingInt(Attempt::cost));
        Explanation cheapest = attempts.get(0).explanation;
        isGrammar = cheapest.isComplete();
        obstacle = null;
        List<Derivation> found = new ArrayList<>();
        List<Derivation> invisible = new ArrayList<>();
        int leastCost = 0;
        for (Attempt attempt : attempts) {
            Deadline.check();
            leastCost = found.isEmpty() ? attempt.cost() : leastCost;
            if (attempt.cost() > leastCost + (found.size() > 1 ? 1 : 0)
                    || attempt.cost() > attempts.get(0).cost() + LAST_RESORT) {
                break;
            }
            double weight = attempt.cost() > leastCost ? RIVAL : 1;
            // If the grammar explains all and cannot do the same to C, adding or moving words blindly would be wrong.
            boolean formsOnly = isGrammar && attempt.direction == attempts.get(0).direction;
            List<Derivation> results = results(attempt, formsOnly, mayUseMeaning);
            if (mayUseMeaning && !results.isEmpty()) {
                return results;
            }
            for (Derivation each : results) {
                boolean isInvisible = each.text().equals(language.spelling().text(directions.get(0).target));
                (isInvisible && !attempt.explanation.changes().isEmpty() ? invisible : found)
                        .add(each.withShare(each.share() * weight * (isInvisible ? INVISIBLE : 1)));
            }
        }
        found.addAll(found.isEmpty() ? invisible : List.of());
        if (found.isEmpty() && isGrammar) {
            obstacle = "the change from A to B (" + names(cheapest) + ") cannot safely be made in C";
        }
        return Derivation.pooled(found);
    }

    private List<Derivation> results(Attempt attempt, boolean formsOnly, boolean mayUseMeaning) {
        Direction direction = attempt.direction;
        Analysis changedA = attempt.explanation.changed();
        WordAlignment alignment = WordAlignment.of(changedA, direction.model);
        EditSteps edit = attempt.swap != null || alignment.cost() == 0
                ? null
                : new EditSteps(language, rolesOf(changedA), rolesOf(direction.model), alignment);
        if (formsOnly
                && (attempt.swap != null
                        || (edit != null && !edit.onlyInflects())
                        || (edit != null && isRefusedTense(direction)))) {
            return List.of();
        }
        if (edit != null
                && ((!attempt.explanation.changes().isEmpty() && edit.addsAuxiliary())
                        || edit.replacesNewPreposition()
                        || edit.movesWords(dropped(changedA))
                        || isBlindExchange(direction, alignment))) {
            return List.of();
        }
        Habits habits = new Habits(language.spelling(), changedA, direction.model, direction.target);
        List<Derivation> results = new ArrayList<>();
        for (Analysis changedC : attempt.explanation.applyTo(direction.target)) {
            List<List<Placement>> ways = attempt.swap != null
                    ? attempt.swap.waysIn(rolesOf(changedC))
                    : edit == null ? List.of(List.of()) : edit.waysIn(rolesOf(changedC), mayUseMeaning);
            for (List<Placement> way : ways) {
                if (formsOnly && way.stream().anyMatch(place -> place.points() < PLAINLY_ALIKE)) {
                    continue;
                }
                mended(changedC, way, direction)
                        .filter(d -> attempt.explanation.cost() == 0 || !d.equals(direction.target))
                        .filter(d -> attempt.explanation.changes().isEmpty() || !passesOver(direction, d))
                        .map(d -> habits.followed(d, alignment, a))
                        .map(d -> derivation(d, attempt, changedC, way))
                        .ifPresent(results::add);
            }
        }
        // An answer that is B or C again has lost something, unless a word is merely the same in both its forms.
        boolean onlyForms = direction == directions.get(0)
                && attempt.explanation.cost() > 0
                && attempt.swap == null
                && (edit == null || edit.onlyInflects());
        String model = language.spelling().text(direction.model);
        String target = onlyForms ? model : language.spelling().text(direction.target);
        results.removeIf(
                each -> each.text().equalsIgnoreCase(model) || each.text().equalsIgnoreCase(target));
        return mayUseMeaning ? results.subList(0, Math.min(1, results.size())) : Derivation.pooled(results);
    }

    /** The nouns and pronouns that changes of grammar have taken from A, as a passive takes its subject. */
    private List<Word> dropped(Analysis changedA) {
        return a.words().stream()
                .filter(word ->
                        Set.of("NOUN", "PROPN", "PRON").contains(word.reading().pos()))
                .filter(word -> changedA.words().stream().noneMatch(kept -> kept.token() == word.token()))
                .toList();
    }

    /** To put C's words into B is safe only if C has something of A, B's roles can be trusted, and C may take B's tense. */
    private boolean isBlindExchange(Direction direction, WordAlignment alignment) {
        return direction == directions.get(1)
                && (isRefusedTense(directions.get(0))
                        || grammar.fault(direction.target).isPresent()
                        || alignment.links().stream()
                                .allMatch(link ->
                                        link.kind() == WordAlignment.Kind.REPLACED || link.from() == a.size() - 1));
    }

    /** The grammar knows which verbs and adverbs go with a tense. To change one verb in spite of it would leave them at odds. */
    private boolean isRefusedTense(Direction direction) {
        return direction.explanations().stream()
                .filter(Explanation::isComplete)
                .flatMap(each -> each.changes().stream())
                .anyMatch(change -> change.phenomenon().equals("tense"));
    }

    /** Whether C has the very words that A loses, and D leaves one of them alone. */
    private boolean passesOver(Direction direction, Analysis d) {
        List<String> lost = Multisets.minus(forms(a), forms(direction.model));
        List<String> inC = forms(direction.target);
        return !lost.isEmpty()
                && Multisets.minus(lost, inC).isEmpty()
                && !Multisets.minus(lost, Multisets.minus(inC, forms(d))).isEmpty();
    }

    private static List<String> forms(Analysis sentence) {
        return sentence.words().stream().map(word -> word.reading().form()).toList();
    }

    private Optional<Analysis> mended(Analysis sentence, List<Placement> way, Direction direction) {

        List<Placement> fromTheRight = new ArrayList<>(way);
        fromTheRight.sort(Comparator.comparingInt(place -> -place.from() - place.to()));
        Analysis edited = sentence;
        for (Placement place : fromTheRight) {
            edited = edited.replacing(place.from(), place.to(), place.words());
        }
        edited = Pronouns.followingSubject(
                a, directions.get(0).model, directions.get(0).target, edited, language.lexicon());
        return edited.equals(sentence) ? Optional.of(sentence) : mended(edited, sentence, direction);
    }

    private Optional<Analysis> mended(Analysis edited, Analysis sentence, Direction direction) {
        Optional<Analysis> mended = grammar.mended(edited);
        if (mended.isPresent() && mended.get().equals(edited)) {
            return mended;
        }
        // A fault that the question has too is more likely a misreading, which must not be mended.
        if (grammar.fault(direction.target).isPresent()
                || grammar.fault(direction.model).isPresent()) {
            return Optional.of(edited);
        }
        return mended.filter(d -> WordAlignment.cost(d, sentence) > 0);
    }

    private Derivation derivation(Analysis d, Attempt attempt, Analysis c, List<Placement> way) {
        Method method = attempt.swap != null
                ? Method.SWAP
                : attempt.explanation.changes().isEmpty() ? Method.WORDS : Method.GRAMMAR;
        List<String> done = new ArrayList<>();
        if (method == Method.GRAMMAR) {
            done.add(names(attempt.explanation));
        }
        for (Placement place : way) {
            done.add(
                    method == Method.SWAP
                            ? "two blocks change places"
                            : written(c.words().subList(place.from(), place.to())) + " → " + written(place.words()));
        }
        List<RelatedWord> related = way.stream()
                .flatMap(place -> Stream.ofNullable(place.related()))
                .toList();
        String how = "both pairs change alike: " + (done.isEmpty() ? "a contraction" : String.join(", ", done));
        return derivation(d, method, how, related, StrictMath.exp(PER_POINT * EditSteps.points(way)));
    }

    /** If related words went into D, it is as sure as they are, and its method is theirs. */
    private Derivation derivation(Analysis d, Method byForm, String how, List<RelatedWord> related, double support) {
        Method method = byForm;
        double confidence = 1;
        for (RelatedWord word : related) {
            confidence *= word.confidence();
            method = method == Method.MEANING ? method : LemmaSolver.methodOf(word);
        }
        return new Derivation(language.spelling().texts(d), method, how, related.isEmpty() ? support : confidence);
    }

    private static String names(Explanation explanation) {
        return String.join(
                ", ", explanation.changes().stream().map(Change::name).toList());
    }

    private static String written(List<Word> words) {
        return words.isEmpty()
                ? "∅"
                : String.join(" ", words.stream().map(Word::written).toList());
    }

    private Roles rolesOf(Analysis sentence) {
        return roles.computeIfAbsent(sentence, key -> new Roles(key, grammar));
    }
}
