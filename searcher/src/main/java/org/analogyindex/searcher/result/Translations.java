package org.analogyindex.searcher.result;

/** What a listing of analogies does with the translations of its sentences. */
public enum Translations {
    /** It leaves them out. */
    NONE,

    /** Each analogy comes with all translations of its four sentences. */
    SHOWN,

    /**
     * It keeps only the analogies of which some four translations also form one, under the {@code word} scheme. Each
     * comes with the first such four. An index that has no translations refuses this.
     */
    ANALOGOUS
}
