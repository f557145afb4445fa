package tilepeg.app.desktop.screens.home;

import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.DesktopGame;

/** The controller of a game's card: what it is, the player's records, and the way in. The whole card is one button. */
public final class GameCard {
    private final CardModel model;
    private final Node emblem;
    private final BoundAction enter;

    GameCard(DesktopGame<?, ?> game, BoundAction enter) {
        this.enter = enter;
        model = new CardModel(game.model());
        emblem = game.emblem();
    }

    public CardModel getModel() {
        return model;
    }

    public Node getEmblem() {
        return emblem;
    }

    public String getShortcut() {
        return enter.shortcut();
    }

    Button load() {
        Button card = Fxml.load(this, "card.fxml", Button.class);
        enter.attach(card);
        card.setFocusTraversable(true);
        card.accessibleTextProperty()
                .bind(Bindings.createStringBinding(
                        model::inWords, model.figuresProperty(), model.verbProperty(), model.noteProperty()));
        return card;
    }
}
