/** Which new sentences to make. */
@NullMarked
package org.analogyindex.searcher.generate;

import org.jspecify.annotations.NullMarked;
