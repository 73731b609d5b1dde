package org.analogyindex.searcher.internal.pairs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.EditQuery;

/** Guesses what was meant by a query that matches nothing: first another spelling, and then a wider query. */
final class NearbyQueries {
    private static final int SPELLINGS = 3;
    private static final int LONGEST_WORD = 50;

    /** So many guesses may each take a pass over the corpus. The others must show a pair in a sample. */
    private static final int MOST_PASSES = 2;

    private final IdReader context;
    private final PairFinder finder;
    private final TokenTable vocabulary;
    private final EditSyntax syntax;
    private int passes;

    NearbyQueries(IdReader context) {
        this.context = context;
        finder = new PairFinder(context);
        vocabulary = context.tokenTable();
        syntax = new EditSyntax(context);
    }

    Optional<EditQuery> firstThatMatches(EditQuery query) {
        return guesses(query).stream()
                .filter(guess -> guess.hasPattern() && !guess.equals(query) && matchesAnything(guess))
                .findFirst();
    }

    private boolean matchesAnything(EditQuery guess) {
        try {
            EditFilter filter = EditFilter.of(guess, syntax);
            if (!guess.edits().isEmpty()) {
                return guess.edits().stream().anyMatch(edit -> finder.matchesAnything(edit, filter));
            }
            SmallEditSearch search = new SmallEditSearch(context, filter);
            return search.surelyMatches()
                    || (search.mayMatch()
                            && passes++ < MOST_PASSES
                            && search.whole().size() > 0);
        } catch (BadInputException | OutOfResourcesException e) {
            return false; // A guess that would be refused is no suggestion.
        }
    }

    /** The guesses, the nearest first. They too may match nothing. */
    private List<EditQuery> guesses(EditQuery query) {
        if (query.edits().size() == 1 && !EditSyntax.hasArrow(query.edits().get(0))) {
            return withArrow(query.edits().get(0).strip()).stream()
                    .map(EditQuery::of)
                    .toList();
        }
        Set<EditQuery> guesses = new LinkedHashSet<>();
        EditQuery loose = query.withMaxTokens(Integer.MAX_VALUE).withPunctuation(true);
        guesses.add(loose);
        if (!query.edits().isEmpty()) {
            guesses.add(EditQuery.ANY.withEdits(query.edits()));
            EditPattern pattern = syntax.readings(query.edits().get(0)).get(0);
            near(pattern).stream()
                    .filter(guess -> !written(guess.removed()).isEmpty()
                            || !written(guess.added()).isEmpty())
                    .forEach(guess -> guesses.add(EditQuery.of(syntax.write(guess))));
            guesses.add(EditQuery.ANY.withAdds(written(pattern.added())));
            guesses.add(EditQuery.ANY.withRemoves(written(pattern.removed())));
        }
        if (!query.adds().isEmpty()) {
            nearParts(syntax.part(query.adds().get(0), "adds"))
                    .forEach(guess -> guesses.add(loose.withAdds(written(guess))));
            guesses.add(EditQuery.ANY.withAdds(withoutStar(query.adds())));
        }
        if (!query.removes().isEmpty()) {
            nearParts(syntax.part(query.removes().get(0), "removes"))
                    .forEach(guess -> guesses.add(loose.withRemoves(written(guess))));
            guesses.add(EditQuery.ANY.withRemoves(withoutStar(query.removes())));
        }
        return List.copyOf(guesses);
    }

    private static List<String> withoutStar(List<String> parts) {
        return parts.stream().filter(part -> !part.strip().equals("*")).toList();
    }

    /** A side as what an edit adds or removes. A star alone says nothing. */
    private List<String> written(EditSide side) {
        return side.size() == 0 || side.equals(EditSide.ANY_TOKEN) ? List.of() : List.of(syntax.write(side));
    }

    /** The pattern that a text means if it looks like an affix, as {@code -ed}, {@code un-} and {@code ed} do. */
    private List<String> withArrow(String text) {
        String bare = text.replaceAll("^[-*]|[-*]$", "");
        String asEnding = context.tokenizer().scheme() == Scheme.CHAR ? ">" + bare : "*>*" + bare;
        if (bare.isEmpty() || text.length() > LONGEST_WORD) {
            return List.of();
        } else if (!text.endsWith(bare)) {
            return List.of("*>" + bare + "*");
        }
        return !text.equals(bare) || isLikelyAnEnding(bare) ? List.of(asEnding) : List.of();
    }

    /** Whether more words end in a text than sentences have it as a word. */
    private boolean isLikelyAnEnding(String text) {
        return new TokenPattern("", text).stemsIn(vocabulary).size() > vocabulary.count(vocabulary.id(text));
    }

    private boolean mayBeAnEnding(EditSide side) {
        return side.patterns().isEmpty()
                && side.size() == 1
                && (isUnknown(side) || isLikelyAnEnding(side.tokens().get(0)));
    }

    private List<EditPattern> near(EditPattern pattern) {
        EditSide from = pattern.removed();
        EditSide to = pattern.added();
        List<EditPattern> guesses = new ArrayList<>();
        if (from.size() <= 1
                && to.size() <= 1
                && !from.namesAKind()
                && !to.namesAKind()
                && (mayBeAnEnding(from) || mayBeAnEnding(to))) {
            // Where tokens are words, >ed and *>ed may mean *>*ed.
            guesses.add(EditPattern.of(asEnding(from), asEnding(to)));
        }
        if (pattern.narrowest() != null) {
            // Where tokens are characters, an ending is an edit of its own: *y>*ies is y>ies.
            if (!from.patterns().isEmpty() && !to.patterns().isEmpty()) {
                shortened(to).forEach(guess -> guesses.add(EditPattern.of(from, guess)));
                shortened(from).forEach(guess -> guesses.add(EditPattern.of(guess, to)));
            }
            guesses.add(
                    context.tokenizer().scheme() == Scheme.CHAR ? 0 : guesses.size(),
                    EditPattern.of(starless(from), starless(to)));
        }
        for (int choice = 0; choice < SPELLINGS; choice++) {
            guesses.add(EditPattern.of(respelled(from, choice), respelled(to, choice)));
        }
        EditSide likelyFrom = respelled(from, 0);
        EditSide likelyTo = respelled(to, 0);
        if (from.patterns().isEmpty() && from.size() > 0) {
            guesses.add(EditPattern.of(likelyFrom, EditSide.ANY_TOKEN));
        }
        if (to.patterns().isEmpty() && to.size() > 0) {
            guesses.add(EditPattern.of(EditSide.ANY_TOKEN, likelyTo));
        }
        return guesses;
    }

    private List<EditSide> nearParts(EditSide part) {
        List<EditSide> guesses = new ArrayList<>();
        if (mayBeAnEnding(part)) {
            guesses.add(asEnding(part));
        }
        guesses.addAll(List.of(respelled(part, 0), starless(part)));
        shortened(part).stream().limit(SPELLINGS).forEach(guesses::add);
        return guesses;
    }

    private boolean isUnknown(EditSide side) {
        return side.tokens().stream().anyMatch(token -> !vocabulary.has(token));
    }

    private static EditSide asEnding(EditSide side) {
        return new EditSide(List.of(), List.of(new TokenPattern("", String.join("", side.tokens()))));
    }

    private EditSide starless(EditSide side) {
        List<String> tokens = new ArrayList<>(side.tokens());
        side.patterns().forEach(pattern -> tokens.addAll(context.tokenizer().tokens(pattern.with(""))));
        return new EditSide(tokens, List.of());
    }

    /** The side with one character less in the ending of its starred token, in each of the first few ways. */
    private static List<EditSide> shortened(EditSide side) {
        if (side.patterns().size() != 1) {
            return List.of();
        }
        TokenPattern pattern = side.patterns().get(0);
        int[] ending = pattern.suffix().codePoints().toArray();
        return IntStream.range(0, ending.length > 1 ? Math.min(ending.length, 8) : 0)
                .map(fromEnd -> ending.length - 1 - fromEnd)
                .mapToObj(at -> new String(ending, 0, at) + new String(ending, at + 1, ending.length - at - 1))
                .map(suffix -> new EditSide(side.tokens(), List.of(new TokenPattern(pattern.prefix(), suffix))))
                .toList();
    }

    /** The side with each token that the index lacks replaced by its first, second or later choice of spelling. */
    private EditSide respelled(EditSide side, int choice) {
        List<String> tokens = new ArrayList<>();
        for (String token : side.tokens()) {
            List<String> spellings = vocabulary.has(token) ? List.of() : spellings(token);
            tokens.add(spellings.isEmpty() ? token : spellings.get(Math.min(choice, spellings.size() - 1)));
        }
        return new EditSide(tokens, side.patterns());
    }

    /** Tokens that are one or two slips away, the likeliest first. */
    private List<String> spellings(String token) {
        int length = token.codePointCount(0, token.length());
        if (length < 2 || length > LONGEST_WORD) {
            return List.of();
        }
        List<TokenTable.Spelling> found = vocabulary.speltLike(token, length < 5 ? 1 : 2);
        // A likeness is from 0 to 1. Its high power lets only a far commoner word beat a nearer one.
        found.sort(Comparator.comparingDouble(each -> -Math.pow(each.likeness(), 16) * each.sentences()));
        return found.stream().map(TokenTable.Spelling::token).toList();
    }
}
