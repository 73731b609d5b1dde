package org.analogyindex.searcher.internal.generate;

import org.analogyindex.solver.internal.forms.WordCache;

/** What the solver has learnt of one index's words. */
public final class CorpusWords extends WordCache {}
