package tilepeg.app.desktop.charts;

import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.text.Words;

/** A chart of horizontal bars, each between its name and its value. */
public final class Bars extends GridPane {
    private static final double THICKNESS = 12;

    public Bars(List<Chart.Bar> bars) {
        getStyleClass().add("bars");
        Fxml.style(this, Bars.class, "charts.css");
        setAlignment(Pos.CENTER);
        bars.forEach(bar -> add(Words.of(bar.name()), bar.share(), Words.of(bar.value())));
    }

    private void add(String name, double share, String value) {
        Region bar = Nodes.styled(new Region(), "bar");
        bar.setVisible(share > 0);
        Pane track = new Pane(bar) {
            @Override
            protected void layoutChildren() {
                bar.resizeRelocate(0, 0, Math.max(THICKNESS, share * getWidth()), getHeight());
            }
        };
        track.getStyleClass().add("bar-track");
        track.setPrefSize(0, THICKNESS);
        track.setMaxHeight(THICKNESS);
        setHgrow(track, Priority.ALWAYS);
        Label nameLabel = Nodes.label(name, "bar-name");
        nameLabel.setAccessibleText(Words.of("named", name, value));
        Label valueLabel = Nodes.label(value, "muted");
        for (Label label : List.of(nameLabel, valueLabel)) {
            setHalignment(label, HPos.RIGHT);
            label.setMinWidth(USE_PREF_SIZE);
        }
        addRow(getRowCount(), nameLabel, track, valueLabel);
    }
}
