/** Writing results as JSON, TSV and CSV. */
@NullMarked
package org.analogyindex.searcher.form;

import org.jspecify.annotations.NullMarked;
