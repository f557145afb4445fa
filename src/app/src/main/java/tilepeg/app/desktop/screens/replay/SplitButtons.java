package tilepeg.app.desktop.screens.replay;

import java.util.List;
import java.util.function.Function;
import javafx.beans.NamedArg;
import javafx.scene.Node;
import javafx.scene.control.Button;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.session.definition.Split;
import tilepeg.app.text.Times;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** A button for each of a replay's splits, with its time, or else its move. That of the stage in view is marked. */
public final class SplitButtons extends Cells {
    public SplitButtons(
            @NamedArg("replay") ReplayModel<?, ?> replay, @NamedArg("painter") Function<String, Node> painter) {
        getStyleClass().add("split-buttons");
        List<Split> splits = replay.getSplits();
        for (Split split : splits) {
            Phrase when = split.millis().isPresent()
                    ? Times.split(split.millis().getAsLong())
                    : Phrase.of("replay.move", split.move());
            Button button = Nodes.styled(
                    new Button(Words.of(when), Nodes.styled(painter.apply(Long.toString(split.milestone())), "small")),
                    "flat",
                    "split");
            button.setId("split-" + split.milestone());
            button.setAccessibleText(Words.of("named", Long.toString(split.milestone()), when));
            Focus.byTabAlone(button);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setOnAction(event -> replay.jumpTo(split.move()));
            int next = splits.stream()
                    .mapToInt(Split::move)
                    .filter(move -> move > split.move())
                    .min()
                    .orElse(Integer.MAX_VALUE);
            replay.position()
                    .subscribe(now ->
                            Nodes.setState(button, "selected", now.moves() >= split.move() && now.moves() < next));
            getChildren().add(button);
        }
    }

    @Override
    protected int partsOf(int children) {
        return columns();
    }
}
