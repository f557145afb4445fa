package tilepeg.app.desktop.games.twenty48;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.layout.Overlay;
import tilepeg.app.desktop.screens.VerdictView;
import tilepeg.app.text.Words;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/**
 * The controller of a reviewed move. A narrow window has the board before it, with arrows. A wide one has what it left
 * beside what the better move would have, or beside the board before it if none was better.
 */
public final class MoveVerdictView implements VerdictView<Twenty48, Direction> {
    private final Tiles before = new Tiles();
    private final Tiles left = new Tiles();
    private final Tiles right = new Tiles();
    private final ReadOnlyObjectWrapper<Optional<Direction>> best = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Direction>> played = new ReadOnlyObjectWrapper<>(Optional.empty());

    @FXML
    private Label leftTitle;

    @FXML
    private Label rightTitle;

    private final Node node = Fxml.load(this, "verdict.fxml", Overlay.class);

    MoveVerdictView() {}

    public Tiles getBefore() {
        return before;
    }

    public Tiles getLeft() {
        return left;
    }

    public Tiles getRight() {
        return right;
    }

    public Optional<Direction> getBest() {
        return best.get();
    }

    public ReadOnlyObjectProperty<Optional<Direction>> bestProperty() {
        return best.getReadOnlyProperty();
    }

    public Optional<Direction> getPlayed() {
        return played.get();
    }

    public ReadOnlyObjectProperty<Optional<Direction>> playedProperty() {
        return played.getReadOnlyProperty();
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void show(History<Twenty48, Direction> game, Verdict<Direction> verdict) {
        Board board = game.at(verdict.number() - 1).position().board();
        boolean slipped = verdict.played() != verdict.best();
        before.show(board);
        best.set(Optional.of(verdict.best()));
        played.set(Optional.of(verdict.played()).filter(move -> slipped));
        left.show(slipped ? slid(board, verdict.played()) : board);
        right.show(slid(board, verdict.best()));
        title(
                leftTitle,
                slipped
                        ? Phrase.of("2048.verdict.played", verdict.played().phrase())
                        : Phrase.of("2048.verdict.before"),
                slipped ? Arrow.icon(verdict.played()) : Feather.GRID,
                slipped ? "slip" : "plain");
        title(
                rightTitle,
                Phrase.of(
                        slipped ? "2048.verdict.better" : "2048.verdict.played",
                        verdict.best().phrase()),
                Arrow.icon(verdict.best()),
                "sound");
    }

    /** Without the new tile, which neither move could choose. */
    private static Board slid(Board board, Direction move) {
        return board.slid(move).orElseThrow().board();
    }

    private static void title(Label label, Phrase text, Ikon icon, String style) {
        label.setText(Words.of(text));
        label.setGraphic(new FontIcon(icon));
        label.getStyleClass().setAll("label", "verdict-title", style);
    }
}
