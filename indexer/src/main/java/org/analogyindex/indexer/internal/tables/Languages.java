package org.analogyindex.indexer.internal.tables;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.tokens.WordLists;
import org.jspecify.annotations.Nullable;

/** Language codes and names. {@code en}, {@code eng} and {@code English} are one language. */
public final class Languages {
    /** Tatoeba's mark for a missing value. */
    public static final String UNKNOWN = "\\N";

    /** What a user asks for to keep every language. */
    public static final String ALL = "all";

    private static final Pattern CODE = Pattern.compile("[a-z]{2,3}([-_][A-Za-z]{2,4}){0,2}");

    private Languages() {}

    /** Whether the text is shaped like {@code en}, {@code cmn}, {@code pt-BR} or {@code cmn_Hans}. */
    public static boolean isCode(String text) {
        return CODE.matcher(text).matches();
    }

    /** Whether the text is a code or the English name of a language that has a two-letter code. */
    static boolean isKnown(String text) {
        return Known.CODES.containsKey(base(lower(text)));
    }

    /** Whether a label is the wanted language, or one of the two is a variety of the other. */
    public static boolean matches(String wanted, String label) {
        String plain = lower(wanted);
        String given = lower(label);
        return plain.equals(given)
                || canonical(plain).equals(canonical(base(given)))
                || canonical(base(plain)).equals(canonical(given))
                || plain.equals(englishName(base(given)));
    }

    /** The language that a column's name tells of, as in {@code English sentences} or {@code translation.en}. */
    public static @Nullable String inName(String name) {
        String[] words = lower(name).split("[^\\p{L}]+", -1);
        for (String word : words) {
            // Within a longer name, a word such as "id", "no" or "to" is seldom a code, unless it comes last.
            if (isKnown(word) && (word.length() > 3 || word.equals(words[words.length - 1]))) {
                return word;
            }
        }
        return null;
    }

    /** The label with its code in lower case, so that {@code ENG} and {@code eng} are not two languages. */
    public static String tidy(String label) {
        return label.equals(UNKNOWN) ? label : lower(label);
    }

    /** The three-letter code of a language that is known by this code or name, and otherwise the text itself. */
    public static String canonical(String language) {
        return Known.CODES.getOrDefault(Known.OTHER_NAMES.getOrDefault(language, language), language);
    }

    /** The JDK also has names for languages with only a three-letter code, such as Kabyle. */
    private static String englishName(String code) {
        return lower(Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH));
    }

    private static String base(String code) {
        return code.split("[-_]", 2)[0];
    }

    private static String lower(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }

    /** Loaded only when asked, since the JDK's locale data is slow to start. */
    private static final class Known {
        private static final WordLists LISTS = new WordLists(Languages.class, "languages.txt");
        static final Map<String, String> CODES = codes();
        static final Map<String, String> OTHER_NAMES = pairs("other names");

        private static Map<String, String> pairs(String list) {
            Map<String, String> pairs = new HashMap<>();
            for (String item : LISTS.list(list)) {
                String[] pair = item.split("=", 2);
                pairs.put(pair[0], pair[1]);
            }
            return pairs;
        }

        private static Map<String, String> codes() {
            Map<String, String> codes = new HashMap<>();
            for (String code : Locale.getISOLanguages()) {
                Locale locale = Locale.forLanguageTag(code);
                String threeLetters = locale.getISO3Language();
                codes.put(code, threeLetters);
                codes.put(threeLetters, threeLetters);
                codes.putIfAbsent(lower(locale.getDisplayLanguage(Locale.ENGLISH)), threeLetters);
            }
            codes.putAll(pairs("members"));
            return codes;
        }
    }
}
