package tilepeg.app.desktop.games.twenty48.board;

import java.util.function.BiConsumer;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.sheets.SetupPanel;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Odds;

/** The panel that asks for a board's size and its odds. */
public final class SizePanel {
    private SizePanel() {}

    public static void open(
            Sheet sheet, Phrase heading, int presentSize, Odds presentOdds, BiConsumer<Integer, Odds> start) {
        Selection<Integer> size = new Selection<>(
                Phrase.of("2048.board-size"),
                Selection.range(Board.SMALLEST_SIZE, Board.LARGEST_SIZE),
                Twenty48Definition::sizeLabel,
                presentSize);
        Selection<Odds> odds = Selection.ofEnum("2048.fours", presentOdds);
        new SetupPanel().with(size).with(odds).open(sheet, heading, () -> start.accept(size.value(), odds.value()));
    }
}
