package tilepeg.app.desktop.home;

import java.util.ArrayList;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.ActionBar;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.desktop.shell.Shell;

/** The controller of the home screen. */
public final class HomeScreen implements Screen {

    private final List<GameCard> cards = new ArrayList<>();
    private final List<Action> actions = new ArrayList<>();
    private final Parent view;

    @FXML
    private CardsPane cardArea;

    @FXML
    private ActionBar actionBar;

    public HomeScreen(Shell shell, List<DesktopGame<?, ?>> games) {

        view = Fxml.load(this, "home.fxml", Parent.class);
        for (DesktopGame<?, ?> game : games) {
            Action enter =
                    new Action("Play " + game.title(), Feather.PLAY, Integer.toString(actions.size() + 1), game::enter);
            actions.add(enter);
            cards.add(new GameCard(game, enter));
        }
        cardArea.getChildren().addAll(cards);
        shell.places().forEach(actionBar::add);
    }

    @Override
    public String title() {
        return "Tilepeg";
    }

    @Override
    public Parent view() {
        return view;
    }

    @Override
    public List<Action> actions() {
        return actions;
    }

    @Override
    public void shown() {
        cards.forEach(GameCard::refresh);
    }
}
