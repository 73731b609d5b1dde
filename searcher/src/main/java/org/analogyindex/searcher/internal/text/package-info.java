/** Shows how two sentences differ: the edit between them, and which stretches of their written text it touches. */
@NullMarked
package org.analogyindex.searcher.internal.text;

import org.jspecify.annotations.NullMarked;
