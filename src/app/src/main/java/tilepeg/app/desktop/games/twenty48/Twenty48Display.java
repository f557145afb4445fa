package tilepeg.app.desktop.games.twenty48;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.screens.BoardDisplay;
import tilepeg.app.desktop.screens.BoardFollower;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** The controller of a 2048 board that only shows positions. */
public final class Twenty48Display implements BoardDisplay<Twenty48, Direction> {
    private final Tiles tiles = new Tiles();
    private final ReadOnlyObjectWrapper<Optional<Direction>> best = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Direction>> played = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Node node = Fxml.load(this, "display.fxml", BoardView.class);

    Twenty48Display() {}

    public Tiles getTiles() {
        return tiles;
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
    public BoardFollower<Twenty48, Direction> board() {
        return tiles;
    }

    @Override
    public void showVerdict(Twenty48 before, Verdict<Direction> verdict) {
        tiles.show(before);
        best.set(Optional.of(verdict.best()));
        played.set(Optional.of(verdict.played()).filter(move -> move != verdict.best()));
    }

    @Override
    public Phrase caption(Twenty48 position) {
        return Phrase.of("2048.caption", position.score());
    }

    @Override
    public long millisPerMove() {
        return 260;
    }
}
