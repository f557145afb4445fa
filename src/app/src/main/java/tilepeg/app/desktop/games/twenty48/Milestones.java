package tilepeg.app.desktop.games.twenty48;

import java.util.stream.Stream;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.twenty48.board.TileBadge;
import tilepeg.app.desktop.layout.Cells;

/** The tiles on the way to the next goal, with those lit that have been reached. */
public final class Milestones extends Cells {
    private static final int SHOWN = 5;

    public Milestones(
            @NamedArg("largest") ObservableValue<Long> largest, @NamedArg("goal") ObservableValue<Long> goal) {
        getStyleClass().add("milestones");
        Stream.generate(TileBadge::new).limit(SHOWN).forEach(getChildren()::add);
        largest.subscribe(reached -> show(reached, goal.getValue()));
        goal.subscribe(next -> show(largest.getValue(), next));
    }

    private void show(long largest, long goal) {
        for (int index = 0; index < SHOWN; index++) {
            TileBadge badge = (TileBadge) getChildren().get(index);
            long tile = goal >> (SHOWN - 1 - index);
            badge.setValue(Math.max(2, tile));
            badge.setVisible(tile >= 2);
            badge.setManaged(tile >= 2);
            Nodes.setState(badge, "ahead", badge.getValue() > largest);
        }
    }
}
