package tilepeg.app.desktop.screens.play;

import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.ActionSlot;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.ResultCard;
import tilepeg.app.desktop.controls.Stars;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.Cells;

/** Fills the card at the end of a game. Its accent button is the one next thing: Share if others have had the deal, and else Review. */
final class EndCard {
    /** Each is enabled only where it applies. */
    record Ways(BoundAction review, BoundAction share, BoundAction again, BoundAction today, BoundAction undo) {}

    private EndCard() {}

    static void fill(ResultCard card, GameEndModel<?, ?> model, Ways ways) {
        card.messageProperty().bind(model.message());
        card.visibleProperty().bind(model.isOver());
        Stars stars = Nodes.styled(new Stars(), "large");
        stars.earnedProperty().bind(model.stars());
        Nodes.showWhen(stars, model.isDaily());
        ActionSlot next =
                ActionSlot.of(new ActionButton(ways.review, "primary"), new ActionButton(ways.share, "primary"));
        ActionSlot again = ActionSlot.of(new ActionButton(ways.again), new ActionButton(ways.today));
        ActionButton review = new ActionButton(ways.review);
        Nodes.showWhen(review, ways.share.enabled());
        ActionButton undo = new ActionButton(ways.undo);
        Nodes.showWhen(undo, ways.undo.enabled());
        Cells buttons = Nodes.styled(new Cells(), "actions", "endings");
        buttons.getChildren().addAll(next, again, review, undo);
        card.getChildren().addAll(stars, buttons);
    }
}
