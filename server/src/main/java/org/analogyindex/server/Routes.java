package org.analogyindex.server;

import java.util.List;
import java.util.stream.Stream;

/** All routes. Each is declared beside the code that answers it. */
final class Routes {
    static final List<Route> ALL = Stream.of(
                    SolveRoutes.ALL,
                    QuestionRoutes.ALL,
                    PairRoutes.ALL,
                    ListingRoutes.ALL,
                    GenerateRoutes.ALL,
                    InflectRoutes.ALL,
                    NearestRoutes.ALL,
                    CorpusRoutes.ALL)
            .flatMap(List::stream)
            .toList();

    private Routes() {}
}
