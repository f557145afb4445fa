package tilepeg.app.desktop.games.twenty48.board;

import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.sheets.SetupPanel;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;

/** The panel that asks for a board's size and its odds. */
public final class SizePanel {
    private SizePanel() {}

    public static void open(
            Sheet sheet, Phrase heading, Size presentSize, Odds presentOdds, BiConsumer<Size, Odds> start) {
        Selection<Size> size = new Selection<>(
                Phrase.of("2048.board-size"),
                IntStream.rangeClosed(Size.SMALLEST_SQUARE, Size.LONGEST_SIDE)
                        .mapToObj(Size::square)
                        .toList(),
                Twenty48Definition::sizeLabel,
                presentSize.isPlainSquare() ? presentSize : Size.CLASSIC);
        Selection<Odds> odds = Selection.ofEnum("2048.fours", presentOdds);
        new SetupPanel().with(size).with(odds).open(sheet, heading, () -> start.accept(size.value(), odds.value()));
    }
}
