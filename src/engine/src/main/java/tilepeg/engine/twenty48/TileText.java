package tilepeg.engine.twenty48;

import java.util.regex.Pattern;
import tilepeg.engine.game.BadInputException;

/** A new tile in three digits: its row and its column, counted from 1, and its value. */
public final class TileText {
    private static final Pattern FORM = Pattern.compile("[1-8][1-8][24]");

    private TileText() {}

    public static String of(Spawn tile) {
        return "" + (tile.cell().row() + 1) + (tile.cell().column() + 1) + tile.value();
    }

    public static Spawn read(String text, Size size) {
        if (!FORM.matcher(text).matches() || !size.contains(cellOf(text))) {
            throw new BadInputException("2048.no-tile", BadInputException.excerpt(text));
        }
        return new Spawn(cellOf(text), text.charAt(2) - '0');
    }

    private static Cell cellOf(String text) {
        return new Cell(text.charAt(0) - '1', text.charAt(1) - '1');
    }
}
