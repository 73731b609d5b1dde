/** The stages of a build. Start at {@code BuildPipeline}, which calls the others in order. */
@NullMarked
package org.analogyindex.indexer.internal.build;

import org.jspecify.annotations.NullMarked;
