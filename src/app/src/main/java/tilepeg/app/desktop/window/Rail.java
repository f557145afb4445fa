package tilepeg.app.desktop.window;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.input.BoundAction;

/** The places of the app, down the left of a wide window. The one that the player is in is lit. */
final class Rail extends VBox {

    /** The last of the places stands at the foot, under the menu. */
    Rail(List<BoundAction> places, BoundAction menu, ObservableValue<String> present) {
        getStyleClass().addAll("rail", "wide-only");
        for (BoundAction place : places) {
            ActionButton button = new ActionButton(place, "flat");
            present.subscribe(id -> Nodes.setState(button, "selected", id.equals(place.id())));
            getChildren().add(button);
        }
        Region spacer = new Region();
        setVgrow(spacer, Priority.ALWAYS);
        getChildren().addAll(places.size() - 1, List.of(spacer, new ActionButton(menu, "flat")));
    }
}
