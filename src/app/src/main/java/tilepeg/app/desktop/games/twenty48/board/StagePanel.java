package tilepeg.app.desktop.games.twenty48.board;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.controls.Stepper;
import tilepeg.app.desktop.sheets.SetupPanel;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.games.twenty48.learn.Stages;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.Seeds;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Twenty48;

/** The panel that asks for the largest tile of a stage to practise, and shows its board. */
public final class StagePanel {
    private StagePanel() {}

    public static void open(Sheet sheet, Phrase heading, Setup setup, Plan plan, Consumer<Twenty48> start) {
        List<Long> options = Stages.tiles(setup.size());
        Selection<Long> largest = new Selection<>(
                Phrase.of("fact.largest-tile"), options, Messages::verbatim, options.get(options.size() / 2));
        long seed = Seeds.random().next();
        ObservableValue<Twenty48> stage = largest.valueProperty().map(tile -> Stages.start(setup, tile, plan, seed));
        Tiles tiles = new Tiles();
        stage.subscribe(shown -> tiles.show(shown));
        BoardView board = Nodes.styled(new BoardView(), "stage-board");
        board.setTiles(tiles);
        new SetupPanel()
                .with(Nodes.field(largest.getName(), new Stepper(largest)))
                .with(new StackPane(board))
                .with(Nodes.paragraph(Words.of("2048.stage.note", SessionActions.RESTART.label()), "muted"))
                .open(sheet, heading, () -> start.accept(stage.getValue()));
    }
}
