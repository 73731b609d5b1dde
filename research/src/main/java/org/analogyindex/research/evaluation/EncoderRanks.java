package org.analogyindex.research.evaluation;

import org.analogyindex.searcher.internal.embedding.Ranks;
import org.jspecify.annotations.Nullable;

/** The ranks that one method gave with one encoder's vectors, or with no encoder. */
record EncoderRanks(@Nullable String encoder, Ranks ranks) {}
