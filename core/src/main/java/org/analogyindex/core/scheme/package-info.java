/** The settings that say what a token is: a scheme, and perhaps a mask. */
@NullMarked
package org.analogyindex.core.scheme;

import org.jspecify.annotations.NullMarked;
