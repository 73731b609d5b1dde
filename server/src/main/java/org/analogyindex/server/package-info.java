/** The HTTP API and the web page: thin routes over the searcher. */
@NullMarked
package org.analogyindex.server;

import org.jspecify.annotations.NullMarked;
