/**
 * The density study of Fam and Lepage, on any corpora. A <i>run</i> is one corpus under one scheme and one mask, or
 * none. Each corpus is read once and tokenized once a scheme; each run is then an ordinary index build, held in memory,
 * so a study's figures are those that {@code index}, {@code stats} and {@code clusters --all-ratios} give.
 *
 * <p>The output holds no date and no timing: the same input and settings give the same bytes.
 */
@NullMarked
package org.analogyindex.research.study;

import org.jspecify.annotations.NullMarked;
