package tilepeg.app.learn;

import java.util.List;
import java.util.Map;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;

/**
 * One go at an exercise, finished or not. Immutable.
 *
 * @param wasHintedFirst whether a hint came before any wrong try, which leaves the try unrated
 * @param moves those that were accepted, as the game's codec writes them
 * @param notes the player's own
 */
public record Attempt(
        int wrongTries, int hints, boolean wasHintedFirst, long millis, List<String> moves, String notes) {
    public static final Attempt FRESH = new Attempt(0, 0, false, 0, List.of(), "");

    /** How an attempt ended. The names are stored. */
    public enum Result {
        SOLVED,
        /** After a wrong try, or over par. */
        CORRECTED,
        /** The player did not find it. */
        SHOWN
    }

    public Attempt withWrongTry() {
        return new Attempt(wrongTries + 1, hints, wasHintedFirst, millis, moves, notes);
    }

    public Attempt withHint() {
        return new Attempt(wrongTries, hints + 1, wasHintedFirst || wrongTries == 0, millis, moves, notes);
    }

    public Attempt withBoard(List<String> accepted, String jotted) {
        return new Attempt(wrongTries, hints, wasHintedFirst, millis, accepted, jotted);
    }

    public Attempt longerBy(long moreMillis) {
        return new Attempt(wrongTries, hints, wasHintedFirst, millis + moreMillis, moves, notes);
    }

    static Attempt read(Fields json) {
        return new Attempt(
                json.count("wrong"),
                json.count("hints"),
                json.flag("hintedFirst", false),
                json.amount("millis"),
                json.texts("moves"),
                json.text("notes"));
    }

    Map<String, Object> json() {
        return Json.object(
                "wrong",
                wrongTries,
                "hints",
                hints,
                "hintedFirst",
                wasHintedFirst,
                "millis",
                millis,
                "moves",
                moves,
                "notes",
                notes);
    }
}
