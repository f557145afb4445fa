package tilepeg.app.desktop.window;

import java.util.List;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.engine.game.Phrase;

/** The ways to the app's places: a rail down the left of a wide window, and a bar at the foot of a narrow one. */
final class Places {
    private Places() {}

    /** The last of the places stands at the foot. The one that the player is in is lit. */
    static Node rail(List<BoundAction> places, ObservableValue<String> present) {
        VBox rail = Nodes.styled(new VBox(), "places", "rail", "wide-only");
        places.forEach(place -> rail.getChildren().add(button(place, present, place.id()::equals)));
        Region spacer = new Region();
        VBox.setVgrow(spacer, Priority.ALWAYS);
        rail.getChildren().add(places.size() - 1, spacer);
        return rail;
    }

    /** The menu stands for all the places that have no room here. */
    static Node bar(List<BoundAction> places, BoundAction menu, ObservableValue<String> present) {
        Cells bar = Nodes.styled(new Cells(), "places", "place-bar", "narrow-only");
        places.stream()
                .filter(place -> WindowActions.isOnTheBar(place.id()))
                .forEach(place -> bar.getChildren().add(button(place, present, place.id()::equals)));
        BoundAction more =
                new BoundAction(menu.action(), Feather.MORE_HORIZONTAL, menu.effect()).named(Phrase.of("action.more"));
        bar.getChildren().add(button(more, present, id -> !WindowActions.isOnTheBar(id)));
        return bar;
    }

    private static Node button(BoundAction place, ObservableValue<String> present, Predicate<String> standsFor) {
        ActionButton button = new ActionButton(place, "flat");
        present.subscribe(id -> Nodes.setState(button, "selected", standsFor.test(id)));
        return button;
    }
}
