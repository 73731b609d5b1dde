package org.analogyindex.core.internal.tokens;

import java.util.List;

/**
 * What a tokenizer does for particular languages. An index stores the name of its rules, since its questions must be cut
 * as its corpus was. So a constant never changes what it does: better rules get a new one.
 */
public enum LanguageRules {
    /** The rules of index format 1: elisions stay whole, joiners all count, and only Thai is cut by dictionary. */
    FORMAT_1,

    /** Elided words are tokens, stray joiners go, scripts without spaces are cut, and both I and İ are capitals of i. */
    GENERAL,

    /** As {@link #GENERAL}, but I is the capital of ı, and an apostrophe starts a suffix and so cuts no word. */
    TURKISH;

    /** The rules that suit a corpus, or a question that has no index. */
    public static LanguageRules judge(List<String> texts) {
        return TurkishEvidence.isIn(texts) ? TURKISH : GENERAL;
    }

    /** Lower-cases the capitals that these rules treat in their own way, in a text that is in NFC. */
    String lowerSpecialCapitals(String text) {
        return switch (this) {
            case FORMAT_1 -> text;
            case GENERAL -> text.replace('İ', 'i');
            case TURKISH -> text.replace('İ', 'i').replace('I', 'ı');
        };
    }
}
