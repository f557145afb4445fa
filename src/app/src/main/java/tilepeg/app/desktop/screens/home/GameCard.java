package tilepeg.app.desktop.screens.home;

import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.GameBoard;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.input.Action;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of a game's card: the game as it stands, the player's records, and the ways in. */
public final class GameCard<P extends Position<P, M>, M> {
    private final CardModel<P, M> model;
    private final BoundAction enter;
    private final BoundAction choose;
    private final GameBoard<P, M> picture;
    private final String name;
    private final String otherSetups;

    @FXML
    private ActionButton play;

    GameCard(DesktopGame<P, M> game, int number) {
        GameDefinition<P, M> definition = game.model().definition();
        name = definition.name();
        otherSetups = Words.of(definition.phrase("other-setups"));
        model = new CardModel<>(game.model(), game.sample());
        enter = new BoundAction(Action.of("play-" + name, Integer.toString(number)), game.icon(), game::enter)
                .named(Phrase.of("home.play", definition.title()));
        choose = new BoundAction(Action.of("new-" + name, "Alt+" + number), Feather.PLUS, game::enterToChoose)
                .named(Phrase.of("named", definition.title(), otherSetups));
        picture = game.newPicture();
        picture.node().setOnMouseClicked(event -> game.enter());
        model.position().subscribe(position -> position.ifPresent(picture::show));
    }

    void refresh() {
        model.refresh();
    }

    BoundAction[] actions() {
        return new BoundAction[] {enter, choose};
    }

    Parent load() {
        Parent card = Fxml.load(
                this,
                "card.fxml",
                Map.of(
                        "model",
                        model,
                        "enter",
                        enter,
                        "choose",
                        choose,
                        "picture",
                        picture.node(),
                        "otherSetups",
                        otherSetups),
                Parent.class);
        card.setId("card-" + name);
        play.textProperty().bind(model.getVerb());
        play.accessibleTextProperty()
                .bind(Bindings.createStringBinding(
                        model::inWords, model.getFigures(), model.getVerb(), model.getStanding()));
        return card;
    }
}
