/** The implementation of an open index. Each kind of question has a package below this one. */
@NullMarked
package org.analogyindex.searcher.internal;

import org.jspecify.annotations.NullMarked;
