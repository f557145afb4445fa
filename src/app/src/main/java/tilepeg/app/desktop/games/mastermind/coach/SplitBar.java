package tilepeg.app.desktop.games.mastermind.coach;

import java.util.Optional;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.engine.mastermind.Feedback;

/** How a guess sorts the codes: a block for each feedback, as wide as its codes are many. */
final class SplitBar extends Region {
    private static final double GAP = 2;
    private static final double LEAST_WIDTH = 4;

    private final Split split;

    /** The block of the feedback that came, if any did, is ringed. */
    SplitBar(Split split, Optional<Feedback> came) {
        this.split = split;
        getStyleClass().add("split-bar");
        for (Split.Group group : split.groups()) {
            StackPane block = Nodes.styled(
                    new StackPane(Nodes.styled(new Text(Words.number(group.codes())), "words")), "split-block");
            Nodes.setState(
                    block, "wins", group.feedback().black() == split.guess().pegs());
            Nodes.setState(block, "came", came.equals(Optional.of(group.feedback())));
            block.setAccessibleRole(AccessibleRole.TEXT);
            block.setAccessibleText(
                    Words.of("mastermind.split.group", MastermindPhrases.feedback(group.feedback()), group.codes()));
            getChildren().add(block);
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double room = getWidth() + GAP - split.groups().size() * (GAP + LEAST_WIDTH);
        double left = 0;
        for (int index = 0; index < split.groups().size(); index++) {
            StackPane block = (StackPane) getChildren().get(index);
            double width = LEAST_WIDTH + room * split.groups().get(index).codes() / split.codes();
            Node count = block.getChildren().get(0);
            count.setVisible(count.getLayoutBounds().getWidth() + 6 < width);
            block.resizeRelocate(Math.round(left), 0, Math.round(left + width) - Math.round(left), getHeight());
            left += width + GAP;
        }
    }
}
