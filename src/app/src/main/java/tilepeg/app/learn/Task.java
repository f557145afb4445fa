package tilepeg.app.learn;

import java.time.LocalDate;
import java.util.Map;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.BadInputException;

/**
 * What an exercise is made from, in a form that can be stored.
 *
 * @param topic a drill's theme, the rating that a puzzle is to have, or a lesson's chapter
 * @param position a drill's, as {@link Coach#written} gives it; for a puzzle the player's {@link SkillRecord#home}; a lesson's step
 */
public record Task(Kind kind, String topic, String position, long seed) {
    /** Where an exercise comes from. The names are stored. */
    public enum Kind {
        /** A slip from a stored game, in a picture that the seed varies. It has a schedule. */
        MISTAKE,
        /** A moment of the review in view, as it was. */
        MOMENT,
        LESSON,
        /** The only kind that is rated. */
        PUZZLE,
        RUSH,
        DAILY
    }

    /** Hard enough to be worth a day, and within a beginner's reach. */
    private static final int DAILY_RATING = 950;

    public static Task of(Kind kind, Drill drill, long seed) {
        return new Task(kind, drill.theme(), drill.position(), seed);
    }

    public static Task lesson(Chapter chapter, String step, long seed) {
        return new Task(Kind.LESSON, chapter.id(), step, seed);
    }

    public static Task puzzle(Kind kind, int rating, String home, long seed) {
        return new Task(kind, Integer.toString(rating), home, seed);
    }

    /** The same for everyone, but for the corner that it is turned to. */
    public static Task daily(LocalDate date, String home) {
        return puzzle(Kind.DAILY, DAILY_RATING, home, date.toEpochDay());
    }

    /** That of a puzzle. */
    public int rating() {
        return Integer.parseInt(topic);
    }

    static Task read(Fields json) {
        Kind kind = Tokens.read(Kind.class, json.text("kind")).orElseThrow(() -> new BadInputException("file.damaged"));
        return new Task(kind, json.text("topic"), json.text("position"), json.whole("seed"));
    }

    Map<String, Object> json() {
        return Json.object("kind", Tokens.of(kind), "topic", topic, "position", position, "seed", seed);
    }
}
