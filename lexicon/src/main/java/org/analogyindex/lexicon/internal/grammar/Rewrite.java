package org.analogyindex.lexicon.internal.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.lookup.Spelling;
import org.analogyindex.lexicon.internal.words.Facts;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.jspecify.annotations.Nullable;

/**
 * A rule {@code pattern -> output}, or {@code pattern -> output | output}. An output is made of labelled words, {@code
 * $v}, and new ones, {@code not}. Either may be inflected: {@code $v[Tense=Past]} needs that feature, and {@code do[AUX,$v]} takes
 * the features of a labelled word. A new word with brackets is given by its lemma and part of speech, and one without by its form.
 */
final class Rewrite {
    private static final Facts NO_FACTS = new Facts(List.of());

    private final PhrasePattern pattern;
    private final List<List<Piece>> outputs = new ArrayList<>();
    private final Lexicon lexicon;
    private final Spelling spelling;

    /**
     * One item of an output.
     *
     * @param source {@code $label}, or a new word
     * @param pos the part of speech of a new word that is inflected
     * @param model the label of the word whose features it takes
     */
    private record Piece(
            String source, @Nullable String pos, @Nullable String model, Features required) {
        static Piece parse(String text) {
            int bracket = text.indexOf('[');
            String pos = null;
            String model = null;
            Features required = Features.NONE;
            for (String item : bracket < 0
                    ? new String[0]
                    : text.substring(bracket + 1, text.length() - 1).split(",", -1)) {
                if (item.startsWith("$")) {
                    model = item.substring(1);
                } else if (item.contains("=")) {
                    required = required.with(Features.of(item));
                } else {
                    pos = item;
                }
            }
            return new Piece(bracket < 0 ? text : text.substring(0, bracket), pos, model, required);
        }
    }

    Rewrite(PhrasePattern pattern, String output, Lexicon lexicon, Spelling spelling) {
        this.pattern = pattern;
        this.lexicon = lexicon;
        this.spelling = spelling;
        for (String alternative : output.split("\\|", -1)) {
            if (!alternative.isBlank()) {
                outputs.add(LanguageData.wordsOf(alternative).stream()
                        .map(Piece::parse)
                        .toList());
            }
        }
    }

    List<PhrasePattern.Match> matches(Analysis sentence) {
        return pattern.matches(sentence);
    }

    /** What a match may be rewritten to: one sentence for each output, and each choice of forms that the lexicon offers. */
    List<Analysis> results(Analysis sentence, PhrasePattern.Match match) {
        List<Analysis> results = new ArrayList<>();
        for (List<Piece> output : outputs) {
            List<List<Word>> ways = List.of(List.of());
            for (Piece piece : output) {
                for (List<Word> choices : wordsOf(piece, sentence, match)) {
                    ways = extended(ways, choices);
                }
            }
            for (List<Word> words : ways) {
                results.add(
                        sentence.replacing(match.whole().from(), match.whole().to(), words));
            }
        }
        return results;
    }

    /** For each word of a piece, the forms that it may take. */
    private List<List<Word>> wordsOf(Piece piece, Analysis sentence, PhrasePattern.Match match) {
        Features wanted = piece.model == null
                ? piece.required
                : labelled(piece.model, sentence, match)
                        .get(0)
                        .reading()
                        .features()
                        .with(piece.required);
        List<List<Word>> words = new ArrayList<>();
        if (piece.source.startsWith("$")) {
            for (Word word : labelled(piece.source.substring(1), sentence, match)) {
                words.add(
                        wanted.tags().isEmpty()
                                ? List.of(word)
                                : inflected(word.reading(), wanted, piece)
                                        .map(word::as)
                                        .toList());
            }
        } else {
            Stream<Reading> readings = piece.pos == null
                    ? Stream.of(firstReading(piece.source))
                    : inflected(new Reading("", piece.source, piece.pos, Features.NONE, NO_FACTS), wanted, piece);
            words.add(readings.map(reading -> spelling.newWord(reading, sentence.style()))
                    .toList());
        }
        return words;
    }

    private Reading firstReading(String form) {
        List<Reading> known = lexicon.readings(form);
        return (known.isEmpty() ? lexicon.guesses(form) : known).get(0);
    }

    private Stream<Reading> inflected(Reading reading, Features wanted, Piece piece) {
        return lexicon.nearest(reading, wanted).stream()
                .filter(found -> found.features().hasAll(piece.required));
    }

    private static List<Word> labelled(String label, Analysis sentence, PhrasePattern.Match match) {
        PhrasePattern.Range range = match.labels().get(label);
        return range == null ? List.of() : sentence.words().subList(range.from(), range.to());
    }

    private static List<List<Word>> extended(List<List<Word>> ways, List<Word> choices) {
        List<List<Word>> longer = new ArrayList<>();
        for (List<Word> way : ways) {
            for (Word choice : choices) {
                List<Word> words = new ArrayList<>(way);
                words.add(choice);
                longer.add(words);
            }
        }
        return longer;
    }
}
