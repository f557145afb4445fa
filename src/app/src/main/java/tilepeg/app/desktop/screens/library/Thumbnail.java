package tilepeg.app.desktop.screens.library;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.GameBoard;
import tilepeg.engine.game.Position;

/** A row's picture of its game's last position. It has one request out at a time, however fast the list scrolls. */
final class Thumbnail extends StackPane {
    private final Map<DesktopGame<?, ?>, GameBoard<?, ?>> pictures = new HashMap<>();
    private final Function<ItemModel, DesktopGame<?, ?>> games;
    private @Nullable ItemModel wanted;
    private boolean waiting;

    Thumbnail(Function<ItemModel, DesktopGame<?, ?>> games) {
        this.games = games;
        getStyleClass().add("thumbnail");
    }

    void show(ItemModel item) {
        if (!item.equals(wanted)) {
            wanted = item;
            getChildren().clear();
            fetch();
        }
    }

    private void fetch() {
        if (!waiting && wanted != null && wanted.hasPicture()) {
            waiting = true;
            fetch(games.apply(wanted), wanted);
        }
    }

    // Each picture is filed under its own game, so the types agree.
    @SuppressWarnings("unchecked")
    private <P extends Position<P, M>, M> void fetch(DesktopGame<P, M> game, ItemModel item) {
        game.model().peek(item.id(), history -> {
            waiting = false;
            if (!item.equals(wanted)) {
                fetch();
            } else if (history.isPresent()) {
                GameBoard<P, M> picture = (GameBoard<P, M>) pictures.computeIfAbsent(game, DesktopGame::newThumbnail);
                picture.show(history.get().position());
                getChildren().setAll(picture.node());
            }
        });
    }
}
