package org.analogyindex.core.internal.tokens;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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

    /** Applies a rule to a corpus, given the frequency of each of its types. */
    public static Mask fit(MaskRule rule, Map<String, Long> frequencies) {
        Comparator<Map.Entry<String, Long>> rarestFirst = Map.Entry.comparingByValue();
        List<Map.Entry<String, Long>> ranked = new ArrayList<>(frequencies.entrySet());
        ranked.sort((rule.end() == MaskRule.End.LEAST ? rarestFirst : rarestFirst.reversed())
                .thenComparing(Map.Entry::getKey, Mask::compareCodePoints));
        long total = ranked.stream().mapToLong(Map.Entry::getValue).sum();
        long room = rule.share()
                .multiply(BigDecimal.valueOf(total))
                .setScale(0, RoundingMode.FLOOR)
                .longValue();
        int masked = 0;
        while (masked < ranked.size() && ranked.get(masked).getValue() <= room) {
            room -= ranked.get(masked++).getValue();
        }
        Set<String> common = new HashSet<>();
        (rule.end() == MaskRule.End.LEAST ? ranked.subList(masked, ranked.size()) : ranked.subList(0, masked))
                .forEach(type -> common.add(type.getKey()));
        return new Mask(rule, common);
    }

    private static int compareCodePoints(String x, String y) {
        return Arrays.compare(x.codePoints().toArray(), y.codePoints().toArray());
    }

    /** The token, or the label if the token is masked. */
    public String apply(String token) {
        return common.contains(token) == (rule.end() == MaskRule.End.MOST) ? LABEL : token;
    }
}
