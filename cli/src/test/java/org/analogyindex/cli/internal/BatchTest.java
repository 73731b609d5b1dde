package org.analogyindex.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.form.ResultWriter;
import org.junit.jupiter.api.Test;

class BatchTest {
    @Test
    void largeAnswersAreWrittenInOrderBeforeMoreAreMade() {
        List<Integer> questions = IntStream.range(0, 300).boxed().toList();
        List<Integer> written = new ArrayList<>();
        AtomicInteger made = new AtomicInteger();
        ResultWriter<Integer> writer = new ResultWriter<>() {
            @Override
            public void write(Integer answer) {
                assertThat(made.get() - written.size()).isLessThanOrEqualTo(4 + 2 * Parallel.allCores());
                written.add(answer);
            }

            @Override
            public void finish() {}
        };
        Batch.answerAll(
                questions,
                question -> {
                    made.incrementAndGet();
                    return question;
                },
                answer -> (int) (Heap.BUDGET / Batch.BYTES_OF_A_ROW),
                writer);
        assertThat(written).isEqualTo(questions);
    }
}
