package tilepeg.app.learn;

import java.util.List;
import java.util.Map;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;

/**
 * One go at an exercise, finished or not. Immutable.
 *
 * @param moves those that were accepted, as the game's codec writes them
 * @param notes the player's own
 */
public record Attempt(int wrongTries, int hints, long millis, List<String> moves, String notes) {
    public static final Attempt FRESH = new Attempt(0, 0, 0, List.of(), "");

    /** How an attempt ended. The names are stored. */
    public enum Result {
        SOLVED,
        /** After a wrong try. */
        CORRECTED,
        SHOWN
    }

    public Attempt withWrongTry() {
        return new Attempt(wrongTries + 1, hints, millis, moves, notes);
    }

    public Attempt withHint() {
        return new Attempt(wrongTries, hints + 1, millis, moves, notes);
    }

    public Attempt withBoard(List<String> accepted, String jotted, long moreMillis) {
        return new Attempt(wrongTries, hints, millis + moreMillis, accepted, jotted);
    }

    static Attempt read(Fields json) {
        return new Attempt(
                json.count("wrong"),
                json.count("hints"),
                json.amount("millis"),
                json.texts("moves"),
                json.text("notes"));
    }

    Map<String, Object> json() {
        return Json.object("wrong", wrongTries, "hints", hints, "millis", millis, "moves", moves, "notes", notes);
    }
}
