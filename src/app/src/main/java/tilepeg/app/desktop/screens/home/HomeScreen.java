package tilepeg.app.desktop.screens.home;

import java.util.ArrayList;
import java.util.List;
import javafx.fxml.FXML;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.input.Action;
import tilepeg.engine.game.Phrase;

/** The controller of the home screen. */
public final class HomeScreen extends Screen {
    private final List<GameCard> cards = new ArrayList<>();

    @FXML
    private CardsPane cardArea;

    public HomeScreen(MainWindow window, List<DesktopGame<?, ?>> games) {
        super(Phrase.of("app.title"), "home.fxml");
        for (DesktopGame<?, ?> game : games) {
            GameDefinition<?, ?> definition = game.model().definition();
            Action action = Action.of("play-" + definition.name(), Integer.toString(cards.size() + 1));
            BoundAction enter = new BoundAction(action, Feather.PLAY, game::enter)
                    .named(Phrase.of("home.play", definition.title()));
            offer(enter);
            cards.add(new GameCard(game, enter));
        }
        window.places().values().forEach(this::offerAsButton);
    }

    @FXML
    private void initialize() {
        cards.forEach(card -> cardArea.getChildren().add(card.load()));
    }

    @Override
    protected void libraryReturned() {
        shown();
    }

    @Override
    protected void shown() {
        cards.forEach(card -> card.getModel().refresh());
    }
}
