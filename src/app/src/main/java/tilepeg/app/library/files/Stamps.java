package tilepeg.app.library.files;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.engine.game.Stamp;

/** How a game file tells who made its moves, in notes such as {@code auto=12-250}, and how long each took. */
final class Stamps {
    private static final Pattern SPAN = Pattern.compile("auto=(\\d{1,9})-(\\d{0,9})");

    private Stamps() {}

    /** The spans of the coach's moves. */
    static Stream<String> spans(List<Stamp> stamps) {
        BitSet coachs = new BitSet();
        IntStream.range(0, stamps.size())
                .forEach(index -> coachs.set(index + 1, stamps.get(index).isCoachs()));
        return coachs.stream()
                .filter(move -> !coachs.get(move - 1))
                .mapToObj(first -> "auto=" + first + "-" + (coachs.nextClearBit(first) - 1));
    }

    /** The field {@code times}, unless no move was timed. */
    static Optional<String> times(List<Stamp> stamps) {
        return stamps.stream().anyMatch(Stamp::isTimed)
                ? Optional.of(Json.text(stamps.stream()
                        .map(stamp -> Optional.of(stamp).filter(Stamp::isTimed).map(Stamp::millis))))
                : Optional.empty();
    }

    static IntFunction<Stamp> read(Fields file, int moves) {
        BitSet coachs = new BitSet();
        SPAN.matcher(file.textOrNothing("notes")).results().forEach(span -> {
            int last = span.group(2).isEmpty() ? moves : Math.min(moves, Integer.parseInt(span.group(2)));
            coachs.set(Math.min(last + 1, Integer.parseInt(span.group(1))), last + 1);
        });
        int[] times = file.countsOrNothing("times", Stamp.UNTIMED);
        return index -> times.length != moves && !coachs.get(index + 1)
                ? Stamp.PLAIN
                : new Stamp(
                        coachs.get(index + 1) ? Stamp.Author.COACH : Stamp.Author.PLAYER,
                        times.length == moves ? times[index] : Stamp.UNTIMED);
    }
}
