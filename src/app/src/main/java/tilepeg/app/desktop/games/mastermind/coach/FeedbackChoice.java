package tilepeg.app.desktop.games.mastermind.coach;

import java.util.List;
import javafx.beans.NamedArg;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.Choice;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.layout.Cells;

/** The buttons that set a feedback. */
public final class FeedbackChoice extends Cells {
    public FeedbackChoice(@NamedArg("model") FeedbackModel model) {
        getStyleClass().add("answer");
        Fxml.style(this, FeedbackChoice.class, "coach.css");
        for (Selection<Integer> count : List.of(model.black(), model.white())) {

            getChildren()
                    .add(Nodes.styled(new VBox(Nodes.label(count.getName(), "caption"), new Choice(count)), "field"));
        }
    }
}
