package tilepeg.app.cli.wiring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class LineQueueTest {
    @Test
    void aReaderGetsEveryLineInOrder() {
        List<String> read = new ArrayList<>();
        List<String> lines =
                IntStream.range(0, 1000).mapToObj(Integer::toString).toList();
        LineQueue queue = new LineQueue(read::add);

        lines.forEach(queue);

        assertThat(queue.finish()).isZero();
        assertThat(read).isEqualTo(lines);
    }

    @Test
    void aReaderWhoNeverReadsHoldsNothingUpAndCostsBoundedMemory() {
        Semaphore room = new Semaphore(0);
        AtomicInteger read = new AtomicInteger();
        LineQueue queue = new LineQueue(line -> {
            room.acquireUninterruptibly();
            read.incrementAndGet();
        });

        Collections.nCopies(3 * LineQueue.MOST_LINES, "line").forEach(queue);

        assertThat(queue.finish()).isEqualTo(3 * LineQueue.MOST_LINES);
        room.release(3 * LineQueue.MOST_LINES);
        queue.finish();
        assertThat(read).hasValue(LineQueue.MOST_LINES + 1);
    }
}
