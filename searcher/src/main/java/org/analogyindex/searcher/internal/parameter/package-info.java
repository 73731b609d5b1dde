/**
 * Parameters as data. One {@link org.analogyindex.searcher.internal.parameter.Parameter} gives the server its parsing, bounds,
 * errors and OpenAPI entry, and gives the command line its option and help. Those that both have are listed here, one class
 * for each query record. Those that only the server has stand beside their routes.
 */
@NullMarked
package org.analogyindex.searcher.internal.parameter;

import org.jspecify.annotations.NullMarked;
