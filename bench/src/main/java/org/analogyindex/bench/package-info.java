/** Benchmarks of the kernels, with JMH, and of the Java API. {@code docs/performance.md} says how to run them. */
@NullMarked
package org.analogyindex.bench;

import org.jspecify.annotations.NullMarked;
