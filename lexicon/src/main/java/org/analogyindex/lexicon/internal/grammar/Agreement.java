package org.analogyindex.lexicon.internal.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.Reading;

/** Makes words agree, by the {@code agree} and {@code wrong} lines of a language's data. Thread-safe. */
final class Agreement {
    private final List<Rule> rules = new ArrayList<>();
    private final List<Rewrite> mistakes = new ArrayList<>();
    private final Lexicon lexicon;

    /** Each word labelled {@code follower} takes the features from {@code head}. One with a value is a default. */
    private record Rule(List<String> features, PhrasePattern pattern) {
        Features wanted(Analysis sentence, PhrasePattern.Match match) {
            PhrasePattern.Range head = match.labels().get("head");
            Features ofHead =
                    head == null ? Features.NONE : sentence.reading(head.from()).features();
            List<String> wanted = new ArrayList<>();
            for (String feature : features) {
                String tag = Objects.requireNonNullElse(ofHead.tagNamed(Features.nameOf(feature)), feature);
                if (tag.contains("=")) {
                    wanted.add(tag);
                }
            }
            return new Features(wanted);
        }
    }

    /** A word, and the features that it should have. */
    record Clash(int word, Features wanted) {}

    Agreement(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    void add(List<String> features, PhrasePattern pattern) {
        rules.add(new Rule(features, pattern));
    }

    /** Adds words that must not stand together, with what they become. If the rule has no output, nothing mends them. */
    void addMistake(Rewrite rule) {
        mistakes.add(rule);
    }

    /** The first words that must not stand together. */
    Optional<PhrasePattern.Range> mistake(Analysis sentence) {
        for (Rewrite rule : mistakes) {
            List<PhrasePattern.Match> matches = rule.matches(sentence);
            if (!matches.isEmpty()) {
                return Optional.of(matches.get(0).whole());
            }
        }
        return Optional.empty();
    }

    /** The words that disagree. */
    List<Clash> clashes(Analysis sentence) {
        List<Clash> clashes = new ArrayList<>(0);
        for (Rule rule : rules) {
            for (PhrasePattern.Match match : rule.pattern.matches(sentence)) {
                Features wanted = rule.wanted(sentence, match);
                PhrasePattern.Range followers =
                        Objects.requireNonNull(match.labels().get("follower"));
                for (int word = followers.from(); word < followers.to(); word++) {
                    if (sentence.reading(word).features().clashesWith(wanted)) {
                        clashes.add(new Clash(word, wanted));
                    }
                }
            }
        }
        return clashes;
    }

    /** Whether the word as it is written has no reading that agrees. {@code went} always has, whichever was chosen. */
    boolean showsInForm(Clash clash, Analysis sentence) {
        Reading reading = sentence.reading(clash.word);
        return lexicon.nearest(reading, clash.wanted).stream()
                .noneMatch(agreeing -> agreeing.form().equals(reading.form()));
    }

    /** The sentence with all its words in agreement, or nothing if a word lacks the form for that or two rules differ. */
    Optional<Analysis> mended(Analysis sentence) {
        // A mended mistake may be a new subject, as when "him" becomes "he".
        return agreeing(sentence)
                .flatMap(agreed -> withoutMistakes(agreed)
                        .flatMap(mended -> mended.equals(agreed) ? Optional.of(mended) : agreeing(mended)));
    }

    /** It takes two rounds if a word that follows is a head itself, as "men" is in "two men are". */
    private Optional<Analysis> agreeing(Analysis sentence) {
        Optional<Analysis> mended = Optional.of(sentence);
        for (int round = 0; mended.isPresent(); round++) {
            List<Clash> clashes = clashes(mended.get());
            if (clashes.isEmpty()) {
                break;
            }
            mended = round < 2 ? without(clashes, mended.get()) : Optional.empty();
        }
        return mended;
    }

    private Optional<Analysis> without(List<Clash> clashes, Analysis sentence) {
        Analysis mended = sentence;
        for (Clash clash : clashes) {
            List<Reading> forms = lexicon.nearest(mended.reading(clash.word), clash.wanted);
            if (forms.isEmpty()) {
                return Optional.empty();
            }
            mended = mended.with(clash.word, forms.get(0));
        }
        return Optional.of(mended);
    }

    private Optional<Analysis> withoutMistakes(Analysis sentence) {
        Analysis mended = sentence;
        boolean changed = false;
        for (Rewrite rule : mistakes) {
            List<PhrasePattern.Match> matches = rule.matches(mended);
            if (!matches.isEmpty()) {
                List<Analysis> results = rule.results(mended, matches.get(0));
                if (results.isEmpty()) {
                    return Optional.empty();
                }
                mended = results.get(0);
                changed = true;
            }
        }
        return changed && mistake(mended).isPresent() ? Optional.empty() : Optional.of(mended);
    }
}
