package tilepeg.app.desktop.screens.exercise;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.learn.Exercise;
import tilepeg.app.text.Words;

/** An exercise's goal, with a box for each of its moves, or their count against par where they are many. */
public final class GoalCard extends HBox {
    private static final int MOST_BOXES = 7;

    private final StackPane emblem = Nodes.styled(new StackPane(), "goal-emblem");
    private final FittedText title = Nodes.styled(new FittedText(), "goal-title");
    private final HBox moves = Nodes.styled(new HBox(), "goal-moves");
    private final Function<String, Node> painter;

    /** The painter draws the emblem and the moves. */
    public GoalCard(
            @NamedArg("target") ObservableValue<Optional<Exercise.Target>> target,
            @NamedArg("played") ObservableValue<List<String>> played,
            @NamedArg("painter") Function<String, Node> painter) {
        this.painter = painter;
        getStyleClass().addAll("card", "goal-card");
        VBox text = Nodes.styled(new VBox(title, moves), "goal-text");
        setHgrow(text, Priority.ALWAYS);
        getChildren().addAll(emblem, text);
        Nodes.showWhen(this, target.map(Optional::isPresent));
        target.subscribe(goal -> goal.ifPresent(shown -> {
            title.setText(Words.of(shown.title()));
            emblem.getChildren()
                    .setAll(shown.emblem().isEmpty() ? new FontIcon(Feather.COMPASS) : painter.apply(shown.emblem()));
            show(shown.moves(), played.getValue());
        }));
        played.subscribe(now -> target.getValue().ifPresent(goal -> show(goal.moves(), now)));
    }

    private void show(int allowed, List<String> played) {
        moves.getChildren()
                .setAll(
                        allowed > MOST_BOXES
                                ? List.of(Nodes.label(Words.of("lesson.par", played.size(), allowed), "muted"))
                                : IntStream.range(0, allowed)
                                        .mapToObj(index -> box(index, played))
                                        .toList());
    }

    private Node box(int index, List<String> played) {
        StackPane box = Nodes.styled(new StackPane(), "goal-move");
        if (index < played.size()) {
            box.getChildren().add(painter.apply(played.get(index)));
        }
        Nodes.setState(box, "done", index < played.size());
        Nodes.setState(box, "present", index == played.size());
        return box;
    }
}
