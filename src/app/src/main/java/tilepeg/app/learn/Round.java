package tilepeg.app.learn;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.BadInputException;

/**
 * Some exercises, taken one after another, and how far the player has got. Immutable, and stored as it goes.
 *
 * @param solved how many were right at the first try
 * @param attempt that at the first of those waiting
 * @param millis what the finished attempts took
 * @param isRepeat whether its answers have just been seen, so that it changes no schedule
 */
public record Round(
        Source source,
        List<Task> waiting,
        int solved,
        List<Task> missed,
        Attempt attempt,
        long millis,
        boolean isRepeat) {
    /**
     * What the player asked for. Each source has one unfinished round at most.
     *
     * @param topic a chapter, or a date
     */
    public record Source(Kind kind, String topic) {
        public static final Source DUE = new Source(Kind.DUE, "");
        public static final Source REVIEW = new Source(Kind.REVIEW, "");
        public static final Source PUZZLES = new Source(Kind.PUZZLES, "");
        public static final Source RUSH = new Source(Kind.RUSH, "");

        public static Source of(Chapter chapter) {
            return new Source(Kind.CHAPTER, chapter.id());
        }

        /** The puzzle of a day. */
        public static Source of(LocalDate date) {
            return new Source(Kind.DAILY, date.toString());
        }

        /** Under which its round is kept. The days share one. */
        public String name() {
            return Tokens.of(kind) + "-" + (kind == Kind.DAILY ? "" : topic);
        }
    }

    /** The kinds of source. The names are stored. */
    public enum Kind {
        CHAPTER,
        /** One after another, with no end. */
        PUZZLES,
        RUSH,
        DAILY,
        DUE,
        REVIEW
    }

    public static Round of(Source source, List<Task> tasks) {
        return new Round(source, tasks, 0, List.of(), Attempt.FRESH, 0, false);
    }

    /** Nothing if the text is no round with something left to do. */
    public static Optional<Round> read(String text) {
        try {
            Fields json = Fields.parse(text);
            return Tokens.read(Kind.class, json.text("kind"))
                    .map(kind -> new Round(
                            new Source(kind, json.text("topic")),
                            json.objects("waiting").stream().map(Task::read).toList(),
                            json.count("solved"),
                            json.objects("missed").stream().map(Task::read).toList(),
                            Attempt.read(json.object("attempt")),
                            json.amount("millis"),
                            json.flag("repeat", false)))
                    .filter(round -> !round.waiting.isEmpty());
        } catch (BadInputException none) {
            return Optional.empty();
        }
    }

    public String write() {
        Map<String, Object> json = Json.object("kind", Tokens.of(source.kind), "topic", source.topic, "solved", solved);
        json.put("waiting", waiting.stream().map(Task::json));
        json.put("missed", missed.stream().map(Task::json));
        json.put("attempt", attempt.json());
        json.put("millis", millis);
        json.put("repeat", isRepeat);
        return Json.text(json);
    }

    public int answered() {
        return solved + missed.size();
    }

    /** Whether the attempt in hand moves the player's rating. */
    public boolean isRated() {
        return source.kind == Kind.PUZZLES && !attempt.wasHintedFirst();
    }

    public Round with(Attempt now) {
        return new Round(source, waiting, solved, missed, now, millis, isRepeat);
    }

    public Round after(Attempt.Result result) {
        return result == Attempt.Result.SOLVED
                ? goingOn(solved + 1, missed)
                : goingOn(
                        solved,
                        Stream.concat(missed.stream(), Stream.of(waiting.get(0)))
                                .toList());
    }

    /** Without the next task, of which no exercise could be made. */
    public Round skipping() {
        return goingOn(solved, missed);
    }

    /** With nothing left to do. */
    public Round ended() {
        return new Round(source, List.of(), solved, missed, attempt, millis, isRepeat);
    }

    /** A further round, of what was missed. */
    public Round again() {
        return new Round(source, missed, 0, List.of(), Attempt.FRESH, 0, true);
    }

    /** Whether something that was missed has a schedule, which brings it back. */
    public boolean someComeBack() {
        return !isRepeat && missed.stream().anyMatch(task -> task.kind() == Task.Kind.MISTAKE);
    }

    private Round goingOn(int nowSolved, List<Task> nowMissed) {
        return new Round(
                source,
                waiting.subList(1, waiting.size()),
                nowSolved,
                nowMissed,
                Attempt.FRESH,
                millis + attempt.millis(),
                isRepeat);
    }
}
