package org.analogyindex.searcher.form;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Why a result is not whole. Writers put these names in the key or column {@code truncated}. */
public enum Truncation {
    /** A work budget stopped the search, so further or better results may exist. */
    BUDGET,
    /** Only the first of its parts are given, such as the pairs of a cluster or the rows of a grid. */
    LIMIT,
    /** A page ends here, and its listing goes on. */
    MORE;

    /** The names of some reasons with spaces between them, such as {@code limit more}. Empty for none. */
    public static String label(Set<Truncation> reasons) {
        return reasons.isEmpty()
                ? ""
                : reasons.stream().sorted().map(Truncation::toString).collect(Collectors.joining(" "));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
