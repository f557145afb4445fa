package tilepeg.app.desktop.games.twenty48;

import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import tilepeg.app.desktop.games.twenty48.board.TileBadge;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.engine.twenty48.Twenty48;

/** The tiles on the way to the next goal, with those lit that have been reached. */
public final class Milestones extends Cells {
    private static final int SHOWN = 5;

    private final ObjectProperty<Long> largest = new SimpleObjectProperty<>(2L);
    private final ObjectProperty<Long> goal = new SimpleObjectProperty<>((long) Twenty48.CLASSIC_GOAL);

    public Milestones() {
        getStyleClass().add("milestones");
        Stream.generate(TileBadge::new).limit(SHOWN).forEach(getChildren()::add);
        largest.subscribe(reached -> show());
        goal.subscribe(next -> show());
    }

    public Long getLargest() {
        return largest.get();
    }

    public void setLargest(Long value) {
        largest.set(value);
    }

    public ObjectProperty<Long> largestProperty() {
        return largest;
    }

    public Long getGoal() {
        return goal.get();
    }

    public void setGoal(Long value) {
        goal.set(value);
    }

    public ObjectProperty<Long> goalProperty() {
        return goal;
    }

    private void show() {
        for (int index = 0; index < SHOWN; index++) {
            TileBadge badge = (TileBadge) getChildren().get(index);
            badge.setValue(goal.get() >> (SHOWN - 1 - index));
            badge.pseudoClassStateChanged(PseudoClass.getPseudoClass("ahead"), badge.getValue() > largest.get());
        }
    }
}
