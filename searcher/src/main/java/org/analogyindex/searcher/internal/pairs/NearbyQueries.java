package org.analogyindex.searcher.internal.pairs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.EditQuery;

/** Guesses what was meant by a query that matches nothing: first another spelling, and then a wider query. */
final class NearbyQueries {
    private static final int SPELLINGS = 3;
    private static final int LONGEST_WORD = 50;

    private final IdReader context;
    private final TokenTable vocabulary;
    private final EditSyntax syntax;

    NearbyQueries(IdReader context) {
        this.context = context;
        vocabulary = context.tokenTable();
        syntax = new EditSyntax(context);
    }

    /** The guesses, the nearest first. They too may match nothing. */
    List<EditQuery> of(EditQuery query) {
        Set<EditQuery> guesses = new LinkedHashSet<>();
        EditQuery loose = query.withMaxTokens(Integer.MAX_VALUE).withPunctuation(true);
        guesses.add(loose);
        if (!query.edits().isEmpty()) {
            guesses.add(EditQuery.ANY.withEdits(query.edits()));
            EditPattern pattern = syntax.readings(query.edits().get(0)).get(0);
            near(pattern).forEach(guess -> guesses.add(EditQuery.of(syntax.write(guess))));
            guesses.add(EditQuery.ANY.withAdds(written(pattern.added())));
            guesses.add(EditQuery.ANY.withRemoves(written(pattern.removed())));
        }
        if (!query.adds().isEmpty()) {
            nearParts(syntax.part(query.adds().get(0), "adds"))
                    .forEach(guess -> guesses.add(loose.withAdds(written(guess))));
            guesses.add(EditQuery.ANY.withAdds(query.adds()));
        }
        if (!query.removes().isEmpty()) {
            nearParts(syntax.part(query.removes().get(0), "removes"))
                    .forEach(guess -> guesses.add(loose.withRemoves(written(guess))));
            guesses.add(EditQuery.ANY.withRemoves(query.removes()));
        }
        return List.copyOf(guesses);
    }

    private List<String> written(EditSide side) {
        return side.size() == 0 ? List.of() : List.of(syntax.write(side));
    }

    private List<EditPattern> near(EditPattern pattern) {
        EditSide from = pattern.removed();
        EditSide to = pattern.added();
        List<EditPattern> guesses = new ArrayList<>();
        if (pattern.narrowest() != null) {
            // Where tokens are characters, an ending is an edit of its own: *y>*ies is y>ies.
            if (!from.patterns().isEmpty() && !to.patterns().isEmpty()) {
                shortened(to).forEach(guess -> guesses.add(EditPattern.of(from, guess)));
                shortened(from).forEach(guess -> guesses.add(EditPattern.of(guess, to)));
            }
            guesses.add(
                    context.tokenizer().scheme() == Scheme.CHAR ? 0 : guesses.size(),
                    EditPattern.of(starless(from), starless(to)));
        } else if (from.size() <= 1 && to.size() <= 1 && (isUnknown(from) || isUnknown(to))) {
            // Where they are words, >ed may mean *>*ed.
            guesses.add(EditPattern.of(asEnding(from), asEnding(to)));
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
        if (part.size() == 1 && isUnknown(part)) {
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
