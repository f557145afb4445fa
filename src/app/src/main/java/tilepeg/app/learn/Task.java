package tilepeg.app.learn;

import java.util.Map;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.BadInputException;

/**
 * What an exercise is made from, in a form that can be stored.
 *
 * @param topic a drill's theme, or a puzzle's level
 * @param position as {@link Coach#written} gives it; empty where the seed makes one
 */
public record Task(Kind kind, String topic, String position, long seed) {
    /** Where an exercise comes from. The names are stored. */
    public enum Kind {
        /** A slip from a stored game, in a picture that the seed varies. It has a schedule. */
        MISTAKE,
        /** A moment of the review in view, as it was. */
        MOMENT,
        /** A new position on a theme. */
        STARTER,
        PUZZLE
    }

    public static Task of(Kind kind, Drill drill, long seed) {
        return new Task(kind, drill.theme(), drill.position(), seed);
    }

    public static Task starter(String theme, long seed) {
        return new Task(Kind.STARTER, theme, "", seed);
    }

    public static Task puzzle(int level, long seed) {
        return new Task(Kind.PUZZLE, Integer.toString(level), "", seed);
    }

    static Task read(Fields json) {
        Kind kind = Tokens.read(Kind.class, json.text("kind")).orElseThrow(() -> new BadInputException("file.damaged"));
        return new Task(kind, json.text("topic"), json.text("position"), json.whole("seed"));
    }

    Map<String, Object> json() {
        return Json.object("kind", Tokens.of(kind), "topic", topic, "position", position, "seed", seed);
    }
}
