package tilepeg.app.games.mastermind.analysis;

import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Rules;

/** A sheet of clues, as it is stored. */
public final class ClueSheetText {
    private ClueSheetText() {}

    /** @throws BadInputException if the text is not what {@link #write} makes */
    public static ClueSheet read(String text) {
        Fields fields = Fields.parse(text);
        return ClueSheet.of(
                new Rules(
                        fields.count("pegs"),
                        fields.count("colours"),
                        Rules.CLASSIC.guesses(),
                        fields.flag("repeats", true)),
                fields.text("clues"));
    }

    public static String write(ClueSheet sheet) {
        Rules rules = sheet.rules();
        return Json.text(Json.object(
                "pegs",
                rules.pegs(),
                "colours",
                rules.colours(),
                "repeats",
                rules.repeats(),
                "clues",
                sheet.cluesAsText()));
    }
}
