package tilepeg.app.games.mastermind.analysis;

import java.util.Map;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.mastermind.Symbols;

/** A sheet of clues, as it is stored. */
public final class ClueSheetText {
    private ClueSheetText() {}

    /** @throws BadInputException if the text is not what {@link #write} makes */
    public static ClueSheet read(String text) {
        Fields fields = Fields.parse(text);
        Rules rules = new Rules(
                fields.count("pegs"), fields.count("colours"), Rules.CLASSIC.guesses(), fields.flag("repeats", true));
        return new ClueSheet(
                rules,
                Clue.parseAll(rules, fields.text("clues")),
                fields.has("symbols") ? new Symbols(fields.text("symbols")) : Symbols.USUAL);
    }

    /** The notes that were stored with a sheet. */
    public static Notes notesIn(String text) {
        Fields fields = Fields.parse(text);
        return fields.has("notes") ? Notes.parse(fields.text("notes")) : Notes.NONE;
    }

    /** The rows of a game. */
    public static String write(Mastermind position) {
        return write(new ClueSheet(position.rules(), position.clues()));
    }

    public static String write(ClueSheet sheet) {
        return write(sheet, Notes.NONE);
    }

    public static String write(ClueSheet sheet, Notes notes) {
        Rules rules = sheet.rules();
        Map<String, Object> json =
                Json.object("pegs", rules.pegs(), "colours", rules.colours(), "repeats", rules.repeats());
        json.put("clues", Symbols.USUAL.of(sheet.clues()));
        if (!sheet.symbols().equals(Symbols.USUAL)) {
            json.put("symbols", sheet.symbols().characters());
        }
        if (!notes.equals(Notes.NONE)) {
            json.put("notes", notes.toString());
        }
        return Json.text(json);
    }
}
