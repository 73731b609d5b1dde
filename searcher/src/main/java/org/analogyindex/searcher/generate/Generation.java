package org.analogyindex.searcher.generate;

import java.util.List;
import java.util.OptionalInt;
import org.analogyindex.core.scheme.Scheme;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Generator} made of one question.
 *
 * @param candidates best first
 * @param scheme the scheme under which they hold: the generator's own, or {@code char} if that gave nothing
 * @param reason why the generator's own scheme gave nothing, if it did not
 * @param cutShort whether a work budget ran out, so that better or further answers may exist
 */
public record Generation(
        List<Candidate> candidates, Scheme scheme, @Nullable String reason, boolean cutShort) {
    /**
     * One D.
     *
     * @param degree empty if no factorisation was found
     */
    public record Candidate(String text, OptionalInt degree) {}
}
