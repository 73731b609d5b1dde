package org.analogyindex.research.evaluation;

import org.analogyindex.research.internal.ranking.Ranks;
import org.jspecify.annotations.Nullable;

/** The ranks that one method gave with one encoder's vectors, or with no encoder. */
record EncoderRanks(@Nullable String encoder, Ranks ranks) {}
