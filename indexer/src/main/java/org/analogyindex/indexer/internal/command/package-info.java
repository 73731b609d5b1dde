/**
 * What the two command lines that build indexes share, {@code analogy index} and the Spark driver: the options, and the
 * wording of errors. Only this package needs picocli, which is therefore an optional dependency.
 */
@NullMarked
package org.analogyindex.indexer.internal.command;

import org.jspecify.annotations.NullMarked;
