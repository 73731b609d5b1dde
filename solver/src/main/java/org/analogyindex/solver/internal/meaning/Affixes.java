package org.analogyindex.solver.internal.meaning;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.Reading;
import org.jspecify.annotations.Nullable;

/**
 * Gives C the prefix or suffix that turns A into B, where the lexicon has the result in B's part of speech. Whether the
 * result has anything to do with C, as {@code corner} has not with {@code corn}, is for the caller to judge. Thread-safe.
 */
final class Affixes {
    private static final int SHORTEST_STEM = 2;

    /** A stem is only believed to lose an affix, or to swap it for another, if it has this many letters. */
    private static final int SHORTEST_CUT_STEM = 3;

    private final Lexicon lexicon;
    private final Map<Pattern, String> joints = new LinkedHashMap<>();

    /** A real word, and the change that made it, written as {@code *>*ly}. */
    record Formed(String word, String change) {}

    Affixes(LanguageData data, Lexicon lexicon) {
        this.lexicon = lexicon;
        data.all("joint").forEach(line -> joints.put(Pattern.compile(line.left()), line.right()));
    }

    /** The likeliest first. The three words must be in lower case. */
    List<Formed> apply(String a, String b, String c) {
        Map<String, String> changes = new LinkedHashMap<>();
        for (String stem : a.charAt(0) == b.charAt(0) ? stems(a) : List.<String>of()) {
            if (stem.length() >= SHORTEST_STEM && b.length() > stem.length() && b.startsWith(stem)) {
                String suffix = b.substring(stem.length());
                stems(c).forEach(other -> changes.putIfAbsent(other + suffix, "*>*" + suffix));
            }
        }
        int start = 0;
        while (start < a.length() && b.regionMatches(start, a, start, 1)) {
            start++;
        }
        if (start >= SHORTEST_CUT_STEM && c.endsWith(a.substring(start))) {
            String stem = c.substring(0, c.length() - a.length() + start);
            changes.putIfAbsent(stem + b.substring(start), "*" + a.substring(start) + ">*" + b.substring(start));
        }
        int end = 0;
        while (end < a.length() && b.regionMatches(b.length() - end - 1, a, a.length() - end - 1, 1)) {
            end++;
        }
        String lost = a.substring(0, a.length() - end);
        if (end >= (lost.isEmpty() ? SHORTEST_STEM : SHORTEST_CUT_STEM) && c.startsWith(lost)) {
            String gained = b.substring(0, b.length() - end);
            changes.putIfAbsent(gained + c.substring(lost.length()), lost + "*>" + gained + "*");
        }
        List<Formed> formed = new ArrayList<>();
        changes.forEach((word, change) -> {
            Reading real = word.length() < SHORTEST_STEM || word.equals(c) ? null : readingLike(word, b);
            if (real != null && readingLike(c, a) != null) {
                formed.add(new Formed(real.form(), change));
            }
        });
        return formed;
    }

    /** The ways to write a word before a suffix. French builds {@code lentement} on the feminine of {@code lent}. */
    private Set<String> stems(String word) {
        Set<String> stems = new LinkedHashSet<>(List.of(word));
        for (Reading reading : lexicon.readings(word)) {
            if (reading.pos().equals("ADJ") && reading.is("Gender")) {
                lexicon.inflect(reading, Features.of("Gender=Fem")).forEach(form -> stems.add(form.form()));
            }
        }
        joints.forEach((ending, changed) -> stems.add(ending.matcher(word).replaceFirst(changed)));
        return stems;
    }

    /** A reading of a word that has a part of speech of the model, and is a lemma if the model is; or null. */
    private @Nullable Reading readingLike(String word, String model) {
        for (Reading wanted : lexicon.readings(model)) {
            for (Reading reading : lexicon.readings(word)) {
                if (reading.pos().equals(wanted.pos()) && isLemma(reading) == isLemma(wanted)) {
                    return reading;
                }
            }
        }
        return null;
    }

    static boolean isLemma(Reading reading) {
        return reading.form().equals(reading.lemma());
    }
}
