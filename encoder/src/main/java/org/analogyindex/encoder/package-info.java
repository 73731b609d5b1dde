/**
 * Ready {@link org.analogyindex.core.TextEncoder}s: ONNX models that run on this machine, and OpenAI-style endpoints.
 *
 * <p>No other library module depends on this one, so only programs that run a model carry its native code. That code
 * loads when the first text is encoded. Only an {@link org.analogyindex.encoder.EndpointEncoder} opens a connection,
 * and only to the URL that it was given.
 */
@NullMarked
package org.analogyindex.encoder;

import org.jspecify.annotations.NullMarked;
