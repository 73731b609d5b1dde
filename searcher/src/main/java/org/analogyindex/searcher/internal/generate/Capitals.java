package org.analogyindex.searcher.internal.generate;

import java.util.Optional;

/** What a corpus knows of capitals that its tokens have lost. */
interface Capitals {
    /** Knows nothing. */
    Capitals UNKNOWN = token -> Optional.empty();

    /** Whether a token is mostly capitalised when it does not start its sentence, if the corpus has it there. */
    Optional<Boolean> isCapitalisedInside(String token);
}
