package org.analogyindex.lexicon.internal;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.internal.tokens.WordLists;
import org.analogyindex.core.scheme.Scheme;
import org.jspecify.annotations.Nullable;

/**
 * Tells which built-in language some texts are in. Running text shows it by its commonest words, at no cost worth
 * measuring. Only word lists and very short texts need the dictionaries. Thread-safe.
 */
public final class LanguageChoice {
    private static final WordLists COMMON = new WordLists(LanguageChoice.class, "common-words.txt");

    /** So many texts of a corpus are read, and of each at most so many characters. */
    private static final int SAMPLE = 200;

    private static final int LONGEST_TEXT = 300;

    /** In running text, at least this share of the words are common ones, and so many different common words occur. */
    private static final double COMMON_SHARE = 0.15;

    private static final int FEWEST_COMMON_WORDS = 10;

    /** A language must know this share of the words. Spanish knows about half of a Portuguese word list. */
    private static final double KNOWN_SHARE = 0.66;

    private LanguageChoice() {}

    /**
     * The code of a corpus's language, or null if it is in none that is built in, or in several.
     *
     * @param text gives each of the corpus's texts by its number. Only a sample is asked for.
     */
    public static @Nullable String ofCorpus(int size, IntFunction<String> text) {
        List<List<String>> sample = new ArrayList<>();
        for (String one : sample(size, text)) {
            sample.add(words(one));
        }
        List<String> words = new ArrayList<>();
        int inOtherScripts = 0;
        for (List<String> one : sample) {
            words.addAll(one);
            inOtherScripts += !one.isEmpty() && !isLatin(one.get(0)) ? 1 : 0;
        }
        // Texts are counted here and not words, since a sentence of Chinese or Thai is one run of letters.
        if (4 * inOtherScripts > sample.size()) {
            return null;
        }
        List<String> ranked = byCommonWords(COMMON.list("languages"), words);
        String best = ranked.get(0);
        List<String> common = commonAmong(words, best);
        if (new HashSet<>(common).size() >= FEWEST_COMMON_WORDS) {
            if (!BuiltInLanguages.CODES.contains(best)) {
                return null;
            } else if (common.size() >= COMMON_SHARE * words.size()) {
                return prevails(best, ranked, sample) ? best : null;
            }
        }
        Set<String> distinct = new LinkedHashSet<>(words);
        distinct.removeIf(word -> word.length() == 1); // Every dictionary knows the letters.
        Language known = byDictionary(distinct, candidates(words, null));
        return known == null ? null : known.name();
    }

    /**
     * The language of a few words or short sentences, such as a question to the solver, or null if none knows two thirds
     * of their words. Of languages that know equally many, the preferred one is taken. It need not be built in.
     */
    public static @Nullable Language ofFew(List<String> texts, @Nullable Language preferred) {
        Set<String> distinct = distinctWords(texts);
        if (preferred != null && !distinct.isEmpty() && distinct.stream().allMatch(preferred.analyser()::knows)) {
            return preferred; // The usual case needs no ranking of the others.
        }
        List<String> words = new ArrayList<>();
        for (String text : texts) {
            words.addAll(words(text));
        }
        // Short English sentences can pass for others: "I go" is also two common words of Polish.
        boolean mayBeEnglish = preferred == null && words.stream().allMatch(LanguageChoice::isAscii);
        return byDictionary(distinct, candidates(words, mayBeEnglish ? BuiltInLanguages.of("en") : preferred));
    }

    /** The share of the different words in a sample of a corpus that a language knows. It is 1 if there are none. */
    public static double knownShare(Language language, int size, IntFunction<String> text) {
        return distinctWords(sample(size, text)).stream()
                .mapToInt(word -> language.analyser().knows(word) ? 1 : 0)
                .average()
                .orElse(1);
    }

    private static List<String> sample(int size, IntFunction<String> text) {
        List<String> sample = new ArrayList<>();
        int taken = Math.min(size, SAMPLE);
        for (int i = 0; i < taken; i++) {
            // One from each stretch. The place in it varies, or a file of alternating languages could show only one.
            int from = (int) ((long) i * size / taken);
            int to = (int) ((i + 1L) * size / taken);
            sample.add(text.apply(from + Integer.bitCount(i * 40_503) % (to - from)));
        }
        return sample;
    }

    /** The tokens that have a letter, as they are written. */
    private static Set<String> distinctWords(List<String> texts) {
        Set<String> distinct = new LinkedHashSet<>();
        for (String text : texts) {
            distinct.addAll(Tokenizer.of(Scheme.WORD, true).tokens(text));
        }
        distinct.removeIf(token -> token.codePoints().noneMatch(Character::isLetter));
        return distinct;
    }

    /** Whether three quarters of the texts that speak for any language speak for this one. */
    private static boolean prevails(String code, List<String> ranked, List<List<String>> sample) {
        int pro = 0;
        int contra = 0;
        List<Set<String>> rivals =
                ranked.subList(1, 4).stream().map(COMMON::set).toList();
        Set<String> own = COMMON.set(code);
        for (List<String> text : sample) {
            int lead = Integer.MAX_VALUE;
            for (Set<String> rival : rivals) {
                lead = Math.min(lead, count(text, own) - count(text, rival));
            }
            pro += lead > 0 ? 1 : 0;
            contra += lead < 0 ? 1 : 0;
        }
        return pro >= 3 * contra;
    }

    /** The languages to try, the likeliest first. Making one reads its data, so that waits until it is tried. */
    private static List<Supplier<Language>> candidates(List<String> words, @Nullable Language preferred) {
        List<Supplier<Language>> candidates = new ArrayList<>();
        if (preferred != null) {
            candidates.add(() -> preferred);
        }
        if (2 * words.stream().filter(LanguageChoice::isLatin).count() > words.size()) {
            // One that has fewer of its commonest words here than the preferred one has is not worth its dictionary.
            int least = preferred != null && BuiltInLanguages.CODES.contains(preferred.name())
                    ? count(words, COMMON.set(preferred.name()))
                    : 0;
            for (String code : byCommonWords(BuiltInLanguages.CODES, words)) {
                if (count(words, COMMON.set(code)) >= least) {
                    candidates.add(() -> BuiltInLanguages.of(code));
                }
            }
        }
        return candidates;
    }

    private static @Nullable Language byDictionary(Set<String> words, List<Supplier<Language>> candidates) {
        Language best = null;
        long mostKnown = 0;
        // No later language could do much better than one that knows nine words in ten.
        for (int i = 0; i < candidates.size() && mostKnown <= 0.9 * words.size() && !words.isEmpty(); i++) {
            Language language = candidates.get(i).get();
            long known = words.stream().filter(language.analyser()::knows).count();
            if (known > mostKnown) {
                mostKnown = known;
                best = language;
            }
        }
        return mostKnown >= KNOWN_SHARE * words.size() ? best : null;
    }

    private static List<String> byCommonWords(List<String> codes, List<String> words) {
        Map<String, Integer> counts = new HashMap<>();
        for (String code : codes) {
            counts.put(code, count(words, COMMON.set(code)));
        }
        List<String> ranked = new ArrayList<>(codes);
        ranked.sort(Comparator.comparing(code -> -counts.getOrDefault(code, 0)));
        return ranked;
    }

    private static List<String> commonAmong(List<String> words, String code) {
        List<String> common = new ArrayList<>(words);
        common.retainAll(COMMON.set(code));
        return common;
    }

    private static int count(List<String> words, Set<String> common) {
        int count = 0;
        for (String word : words) {
            count += common.contains(word) ? 1 : 0;
        }
        return count;
    }

    /** A text's runs of letters, in lower case. */
    private static List<String> words(String text) {
        String lower = Normalizer.normalize(
                        text.substring(0, Math.min(text.length(), LONGEST_TEXT)), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT);
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= lower.length(); i++) {
            if (i == lower.length() || !Character.isLetter(lower.charAt(i))) {
                if (i > start) {
                    words.add(lower.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    private static boolean isAscii(String word) {
        return word.chars().allMatch(letter -> letter < 128);
    }

    private static boolean isLatin(String word) {
        return Character.UnicodeScript.of(word.charAt(0)) == Character.UnicodeScript.LATIN;
    }
}
