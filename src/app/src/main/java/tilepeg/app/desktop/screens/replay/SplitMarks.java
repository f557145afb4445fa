package tilepeg.app.desktop.screens.replay;

import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import javafx.beans.NamedArg;
import javafx.scene.layout.Region;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.session.definition.Split;

/** A mark under a timeline for each split. Where two labels would overlap, the later has the room. */
public final class SplitMarks extends Region {
    /** Half of the timeline's thumb. */
    private static final double MARGIN = 10;

    private static final double TICK = 5;

    private final ReplayModel<?, ?> replay;
    private final Path ticks = Nodes.styled(new Path(), "split-ticks");
    private final Map<Split, Text> labels =
            new TreeMap<>(Comparator.comparingInt(Split::move).reversed());

    public SplitMarks(@NamedArg("replay") ReplayModel<?, ?> replay) {
        this.replay = replay;
        getStyleClass().add("split-marks");
        setManaged(!replay.getSplits().isEmpty());
        for (Split split : replay.getSplits()) {
            Text label = Nodes.styled(new Text(Long.toString(split.milestone())), "split-label");
            label.setOnMouseClicked(event -> replay.jumpTo(split.move()));
            labels.put(split, label);
        }
        getChildren().add(ticks);
        getChildren().addAll(labels.values());
        getChildren().forEach(part -> part.setManaged(false));
    }

    @Override
    protected void layoutChildren() {
        ticks.getElements().clear();
        double taken = Double.MAX_VALUE;
        for (Map.Entry<Split, Text> mark : labels.entrySet()) {
            double at = MARGIN + (getWidth() - 2 * MARGIN) * mark.getKey().move() / replay.getLength();
            Text label = mark.getValue();
            double width = label.getLayoutBounds().getWidth();
            double left = Math.max(0, Math.min(getWidth() - width, at - width / 2));
            ticks.getElements().addAll(new MoveTo(at, 0), new LineTo(at, TICK));
            label.relocate(left, TICK);
            label.setVisible(left + width < taken);
            taken = label.isVisible() ? left - 2 * TICK : taken;
        }
    }
}
