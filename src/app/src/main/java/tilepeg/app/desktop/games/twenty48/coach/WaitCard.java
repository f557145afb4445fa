package tilepeg.app.desktop.games.twenty48.coach;

import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.games.twenty48.board.BoardMarks;
import tilepeg.app.desktop.games.twenty48.board.BoardView;
import tilepeg.app.desktop.games.twenty48.board.Tiles;
import tilepeg.app.games.twenty48.words.TeacherPhrases;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.engine.game.Phrase;

/** Says why a move was held back, beside the board that it would leave. */
public final class WaitCard extends VBox {
    private final Tiles tiles = new Tiles();
    private final BoardView board = new BoardView();
    private final FittedText title = Nodes.styled(new FittedText(), "wait-title");
    private final Prose reason = Nodes.styled(new Prose(), "hint-reason");
    private final Prose note = Nodes.styled(new Prose(), "caption");

    public WaitCard() {
        getStyleClass().addAll("card", "wait-card");
        Fxml.style(this, WaitCard.class, "hint.css");
        board.setTiles(tiles);
        setVgrow(this, Priority.ALWAYS);
        VBox words = Nodes.styled(new VBox(title, reason, note), "wait-words");
        HBox.setHgrow(words, Priority.ALWAYS);
        getChildren().add(Nodes.styled(new HBox(Nodes.styled(new StackPane(board), "wait-board"), words), "wait-row"));
    }

    public void show(WaitModel.Stop stop) {
        Correction correction = stop.correction();
        Phrase way = correction.played().phrase();
        Phrase again = Phrase.of("2048.wait.again", way);
        title.setText(Words.of("2048.wait", way));
        reason.setText(Words.of(TeacherPhrases.of(correction)));
        note.setText(Words.of(stop.marked() ? again.then(Phrase.of("2048.wait.marked")) : again));
        tiles.show(correction.board().shift(correction.played()).board());
        board.setMarks(BoardMarks.ringing(correction.flaw().cells()));
    }
}
