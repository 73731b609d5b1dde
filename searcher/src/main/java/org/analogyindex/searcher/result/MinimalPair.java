package org.analogyindex.searcher.result;

import java.util.List;
import org.analogyindex.core.Source;

/**
 * Two indexed sentences, which need not be in any analogy.
 *
 * @param edit what turns A into B. All pairs of one edit have the same label.
 * @param distance the insertions and deletions that turn A into B: more than the edit's tokens if others move
 * @param aId the number of A in the index
 * @param aSource where A first stood
 * @param aTranslations the translations of A, if the index has any
 */
public record MinimalPair(
        Edit edit,
        String a,
        String b,
        int distance,
        int aId,
        int bId,
        Source aSource,
        Source bSource,
        List<String> aTranslations,
        List<String> bTranslations) {}
