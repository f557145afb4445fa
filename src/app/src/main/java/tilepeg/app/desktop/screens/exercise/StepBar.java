package tilepeg.app.desktop.screens.exercise;

import java.util.stream.IntStream;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.controls.Nodes;

/** A dash for each exercise of a round: those that are done, the one in view, and those to come. */
public final class StepBar extends HBox {
    public StepBar(@NamedArg("steps") ObservableValue<RoundModel.Steps> steps) {
        getStyleClass().add("step-bar");
        Nodes.showWhen(this, steps.map(now -> now.all() > 1));
        steps.subscribe(now -> getChildren()
                .setAll(IntStream.range(0, now.all())
                        .mapToObj(index -> dash(index, now.done()))
                        .toList()));
    }

    private static Node dash(int index, int done) {
        Region dash = Nodes.styled(new Region(), "step-dash");
        Nodes.setState(dash, "done", index < done);
        Nodes.setState(dash, "present", index == done);
        setHgrow(dash, Priority.ALWAYS);
        return dash;
    }
}
