package tilepeg.app.desktop.games.mastermind.coach;

import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.mastermind.board.PegStrip;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.deduction.Outlook;
import tilepeg.engine.mastermind.Code;

/** What the clues leave open, as pegs: the codes if they are few, and otherwise each hole's colours. */
public final class OutlookView extends FlowPane {
    public OutlookView(Outlook outlook) {
        getStyleClass().add("outlook");
        setPrefWrapLength(0);
        outlook.few().forEach(code -> getChildren().add(new PegStrip(code.toString())));
        for (int hole = 0; hole < outlook.colours().size() && outlook.few().isEmpty(); hole++) {
            getChildren()
                    .add(Nodes.styled(
                            new HBox(
                                    Nodes.label(Words.of("notes.hole", hole + 1), "caption"),
                                    new PegStrip(new Code(outlook.colours().get(hole)).toString())),
                            "outlook-hole"));
        }
    }
}
