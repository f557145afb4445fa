package tilepeg.app.desktop.charts;

import java.util.Optional;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.learn.rating.RatingHistory;
import tilepeg.app.text.Decimal;
import tilepeg.app.text.Words;

/** A puzzle rating, with its gain in the last week and the line that led to it. A change counts up or down. */
public final class RatingView extends VBox {
    private static final double COUNT_MILLIS = 600;

    private final Label number = Nodes.label("", "rating-number");
    private final Label gain = Nodes.label("", "chip");
    private final Prose welcome = Nodes.styled(new Prose(), "muted");
    private final Sparkline line = new Sparkline();
    private final Tween count = new Tween(this, COUNT_MILLIS, this::draw);
    private int from;
    private int to;

    public RatingView(@NamedArg("history") ObservableValue<Optional<RatingHistory>> history) {
        getStyleClass().add("rating");
        Fxml.style(this, RatingView.class, "charts.css");
        FittedText caption = Nodes.styled(new FittedText(), "muted");
        caption.setText(Words.of("rating.yours"));
        number.setMinWidth(USE_PREF_SIZE);
        gain.setMinWidth(USE_PREF_SIZE);
        gain.setVisible(false);
        HBox.setHgrow(caption, Priority.ALWAYS);
        welcome.setText(Words.of("rating.none"));
        StackPane below = new StackPane(line, welcome);
        setVgrow(below, Priority.ALWAYS);
        getChildren().addAll(Nodes.styled(new HBox(number, caption, gain), "row"), below);
        history.subscribe(known -> known.ifPresent(this::show));
    }

    private void show(RatingHistory history) {
        from = to == 0 ? history.now().rounded() : to;
        to = history.now().rounded();
        gain.setVisible(history.weekGain() != 0);
        gain.setText(Words.of("rating.week", Decimal.of(history.weekGain(), 0).withSign()));
        gain.getStyleClass().setAll("label", "chip", history.weekGain() > 0 ? "good" : "info");
        line.show(history.latest());
        line.setVisible(history.latest().size() > 1);
        welcome.setVisible(!line.isVisible());
        count.start();
    }

    private void draw(double millis) {
        number.setText(Words.number(Math.round(from + (to - from) * Tween.easeOut(millis / COUNT_MILLIS))));
    }
}
