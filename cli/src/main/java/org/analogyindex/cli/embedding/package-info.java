/** The commands that store, score and look up sentence vectors, and that write a dataset for them. */
@NullMarked
package org.analogyindex.cli.embedding;

import org.jspecify.annotations.NullMarked;
