package tilepeg.app.desktop.games.mastermind.coach;

import java.util.Optional;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.mastermind.board.FeedbackView;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.engine.mastermind.Feedback;

/** How a guess sorts the codes: a column for each feedback, as high as its codes are many, over that feedback's pegs. */
final class SplitChart extends FlowPane {
    private static final double TALLEST = 26;
    private static final double FEEDBACK_HEIGHT = 18;

    /** The column of the feedback that came, if any did, is ringed. The tallest column is for so many codes. */
    SplitChart(Split split, Optional<Feedback> came, int mostCodes) {
        getStyleClass().add("split-chart");
        setPrefWrapLength(0);
        for (Split.Group group : split.groups()) {
            Region bar = Nodes.styled(new Region(), "split-bar");
            bar.setPrefHeight(Math.max(2, TALLEST * group.codes() / mostCodes));
            VBox column = Nodes.styled(
                    new VBox(
                            Nodes.styled(new Text(Words.number(group.codes())), "words"),
                            bar,
                            FeedbackView.of(group.feedback(), split.guess().pegs(), FEEDBACK_HEIGHT)),
                    "split-column");
            Nodes.setState(
                    column, "wins", group.feedback().black() == split.guess().pegs());
            Nodes.setState(column, "came", came.equals(Optional.of(group.feedback())));
            column.setAccessibleRole(AccessibleRole.TEXT);
            column.setAccessibleText(
                    Words.of("mastermind.split.group", MastermindPhrases.feedback(group.feedback()), group.codes()));
            getChildren().add(column);
        }
    }
}
