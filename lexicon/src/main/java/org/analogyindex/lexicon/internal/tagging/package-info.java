/**
 * Chooses one reading for each word of a sentence. A language's data give weights to short patterns of readings, such as
 * a determiner before a noun, and the choice whose patterns weigh most wins.
 */
@NullMarked
package org.analogyindex.lexicon.internal.tagging;

import org.jspecify.annotations.NullMarked;
