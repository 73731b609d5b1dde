package org.analogyindex.searcher.embedding;

import java.util.List;
import org.analogyindex.searcher.result.Solution;

/**
 * The vector sets of an index. A set is checked and matched to the sentences on its first use, and again once it has
 * been replaced. Thread-safe: after that first use, lookups and evaluations run side by side.
 */
public interface Embeddings {
    /** The names of the stored sets, in order. This is cheap. */
    List<String> names();

    /**
     * The size of a set, and which sentences it covers.
     *
     * @throws org.analogyindex.core.BadInputException if there is no set of that name
     */
    VectorSummary summary(String name);

    /**
     * Sets an encoder's reply beside a formal solution, whose answers count as the right ones. It takes one exact pass
     * over the vectors.
     *
     * @param nearest how many of the nearest sentences to list
     * @throws org.analogyindex.core.BadInputException if there is no set of that name
     */
    Compared compare(String name, Solution solution, int nearest);
}
