package org.analogyindex.lexicon.internal.lookup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.jspecify.annotations.Nullable;

/** Writes words as a sentence, with all that joins them. Thread-safe. */
public final class Spelling {
    /** At most so many contractions of a sentence are tried both ways. */
    private static final int MOST_CHOICES = 3;

    private final Contractions contractions;
    private final Pattern vowelSound;
    private final List<Variant> variants = new ArrayList<>();
    private final Set<String> variedForms = new HashSet<>();
    private final List<String> touchingLeft;
    private final List<String> touchingRight;

    /** What a form becomes before a word that starts with a vowel and passes a test. */
    record Variant(String beforeVowel, WordTest next, Contractions.Part usual) {}

    Spelling(LanguageData data, Contractions contractions) {
        this.contractions = contractions;
        vowelSound = Pattern.compile(Objects.requireNonNullElse(data.value("vowel sound"), ""));
        for (LanguageData.Line line : data.all("before vowel")) {
            List<String> left = line.leftWords();
            WordTest next = new WordTest(left.size() > 1 ? left.get(1) : "_");
            for (String usual : line.rightWords()) {
                Contractions.Part part = Contractions.Part.parse(usual);
                variants.add(new Variant(left.get(0), next, part));
                variedForms.add(part.form());
            }
        }
        touchingLeft = LanguageData.wordsOf(Objects.requireNonNullElse(data.value("no space before"), ". , ; : ? ! -"));
        touchingRight = LanguageData.wordsOf(Objects.requireNonNullElse(data.value("no space after"), "-"));
    }

    List<Variant> variants() {
        return variants;
    }

    /** Whether the language writes this mark with no space before it. */
    boolean touchesLeft(String mark) {
        return touchingLeft.contains(mark);
    }

    /** A word to put into a sentence of that style. */
    public Word newWord(Reading reading, Analysis.Style style) {
        String form = reading.form();
        boolean touchesRight = touchingRight.contains(form);
        boolean touchesLeft = touchingLeft.contains(form) && (touchesRight || !style.spacedMarks());
        return new Word(form, reading, Word.NEW, false, touchesLeft, touchesRight);
    }

    /** The sentence as text. */
    public String text(Analysis sentence) {
        List<Word> words = sentence.words();
        StringBuilder text = new StringBuilder();
        boolean wantsSpace = false;
        for (int i = 0; i < words.size(); i++) {
            text.append(wantsSpace && !words.get(i).touchesLeft() ? " " : "");
            String spelt = spelt(sentence, i);
            Contractions.Rule rule = contractionAt(
                    sentence, i, i + 1 < words.size() && words.get(i + 1).contracted());
            if (rule != null) {
                spelt = rule.join(spelt);
                i++;
            }
            text.append(spelt);
            wantsSpace = !words.get(i).touchesRight() && !Analyser.isElided(spelt);
        }
        return styled(text, sentence.style());
    }

    /** Every way to write the sentence, with each contraction made or not. The first is its {@link #text}. */
    public List<String> texts(Analysis sentence) {
        List<Analysis> ways = new ArrayList<>(List.of(sentence));
        for (int i = 0; i < sentence.size() && ways.size() < 1 << MOST_CHOICES; i++) {
            Contractions.Rule rule = contractionAt(sentence, i, true);
            if (rule != null && rule.kind() == Contractions.Kind.SHORT) {
                for (Analysis way : List.copyOf(ways)) {
                    List<Word> words = new ArrayList<>(way.words());
                    words.set(
                            i + 1,
                            words.get(i + 1).withContracted(!words.get(i + 1).contracted()));
                    ways.add(new Analysis(words, way.style()));
                }
            }
        }
        return ways.stream().map(this::text).distinct().toList();
    }

    /** The first word that was written wrongly for the word after it, as in {@code a apple} or {@code de le}; or -1. */
    public int firstBadJoint(Analysis sentence) {
        for (int i = 0; i + 1 < sentence.size(); i++) {
            Word word = sentence.words().get(i);
            Contractions.Rule rule = contractionAt(sentence, i, true);
            if (!spelt(sentence, i).equalsIgnoreCase(word.written())
                    || (rule != null
                            && rule.kind() == Contractions.Kind.JOINED
                            && !sentence.words().get(i + 1).contracted())) {
                return i;
            }
        }
        return -1;
    }

    private Contractions.@Nullable Rule contractionAt(Analysis sentence, int i, boolean contracted) {
        return i + 1 == sentence.size()
                ? null
                : contractions.joining(
                        spelt(sentence, i),
                        sentence.reading(i),
                        spelt(sentence, i + 1),
                        sentence.reading(i + 1),
                        contracted);
    }

    /** A word in the form that suits the next one. A word after a hyphen leans on the one before it instead. */
    private String spelt(Analysis sentence, int i) {
        Word word = sentence.words().get(i);
        String form = word.reading().form();
        if (!variedForms.contains(form)
                || i + 1 == sentence.size()
                || (i > 0 && sentence.words().get(i - 1).touchesRight())) {
            return word.written();
        }
        String next = sentence.words().get(i + 1).written();
        for (Variant variant : variants) {
            if (variant.usual.fits(form, word.reading()) && Character.isLetterOrDigit(next.charAt(0))) {
                String fitting = vowelSound.matcher(next).lookingAt() && variant.next.holdsFor(sentence.reading(i + 1))
                        ? variant.beforeVowel
                        : form;
                return fitting.equalsIgnoreCase(word.written()) ? word.written() : fitting;
            }
        }
        return word.written();
    }

    private static String styled(StringBuilder text, Analysis.Style style) {
        int first = 0;
        while (first < text.length() && !Character.isLetterOrDigit(text.charAt(first))) {
            first++;
        }
        String styled = style.startsWithCapital() && first < text.length()
                ? text.substring(0, first) + Lexicon.capitalised(text.substring(first))
                : text.toString();
        styled = style.lowerCase() ? WordTest.lower(styled) : styled;
        return style.curlyApostrophes() ? styled.replace('\'', '’') : styled;
    }
}
