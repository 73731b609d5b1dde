package org.analogyindex.core.internal.tokens;

import java.util.Set;
import org.analogyindex.core.scheme.MaskRule;

/**
 * A rule fitted to a corpus. A type that the corpus never had is rarer than all that it had, so {@code least} masks it
 * and {@code most} does not.
 *
 * @param common the types on the frequent side of the cut: those kept by {@code least}, or masked by {@code most}
 */
public record Mask(MaskRule rule, Set<String> common) {
    /** What a masked token becomes. It holds a no-break space, which normalisation leaves in no real token. */
    public static final String LABEL = "[\u00A0]";

    public Mask {
        common = Set.copyOf(common);
    }

    /** The token, or the label if the token is masked. */
    public String apply(String token) {
        return common.contains(token) == (rule.end() == MaskRule.End.MOST) ? LABEL : token;
    }
}
