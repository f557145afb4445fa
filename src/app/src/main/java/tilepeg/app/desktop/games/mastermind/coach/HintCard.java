package tilepeg.app.desktop.games.mastermind.coach;

import java.util.Optional;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;

/** Shows a step of a hint, and takes no room while there is none. */
public final class HintCard extends VBox {

    public HintCard(@NamedArg("hint") ObservableValue<Optional<HintStep>> hint) {
        getStyleClass().addAll("card", "hint-card");
        Fxml.style(this, HintCard.class, "coach.css");
        Nodes.showWhen(this, hint.map(Optional::isPresent));
        hint.subscribe(shown -> shown.ifPresent(this::show));
    }

    private void show(HintStep shown) {
        FittedText note = Nodes.styled(new FittedText(), "caption");
        note.setText(shown.note());
        getChildren().setAll(PegProse.of(shown.title(), "heading"));
        shown.outlook().map(OutlookView::new).ifPresent(getChildren()::add);
        getChildren().addAll(PegProse.of(shown.text(), shown.outlook().isPresent() ? "caption" : "hint-text"), note);
    }
}
