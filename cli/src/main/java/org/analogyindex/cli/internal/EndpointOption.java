package org.analogyindex.cli.internal;

import java.util.Optional;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.encoder.RememberedEncoders;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --endpoint} of a lookup, and the encoder that the lookup's vector set remembers. */
public final class EndpointOption implements AutoCloseable {
    @Option(
            names = "--endpoint",
            paramLabel = "URL",
            description = "Send sentences that have no vector to the endpoint that made the set.")
    private @Nullable String url;

    private @Nullable RememberedEncoders encoders;

    public boolean isGiven() {
        return url != null;
    }

    /** The encoder of a set that was made by {@code maker}, if it can run here or its endpoint was named. */
    public @Nullable TextEncoder encoderOf(String set, TextEncoder.Identity maker) {
        if (encoders == null) {
            encoders = url == null ? new RememberedEncoders() : new RememberedEncoders(url);
        }
        Optional<TextEncoder> encoder = encoders.of(maker);
        if (url != null && (maker.endpoint().isEmpty() || encoder.isEmpty())) {
            throw new BadInputException("the set " + set + " was not made by that endpoint"
                    + (maker.endpoint().isEmpty() ? ": leave out --endpoint" : ", but by " + maker.endpoint()));
        }
        return encoder.orElse(null);
    }

    @Override
    public void close() {
        if (encoders != null) {
            encoders.close();
        }
    }
}
