package tilepeg.app.desktop.games.twenty48;

import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import tilepeg.app.desktop.controls.Figure;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.text.Words;

/** The score in large type, with the points of each merge floating up beside it. */
public final class ScoreView extends HBox {
    private static final double MILLIS = 650;
    private static final double RISE = 26;

    private final Figure score = Nodes.styled(new Figure(), "score");
    private final Text points = Nodes.styled(new Text(), "points");
    private final Tween floating = new Tween(this, MILLIS, this::draw);

    public ScoreView(@NamedArg("value") ObservableValue<String> value) {
        score.valueProperty().bind(value);
        score.setCaption(Words.of("fact.score"));
        points.setManaged(false);
        points.setVisible(false);
        getChildren().addAll(score, points);
    }

    void gain(long gained) {
        points.setText(Words.of("2048.gain", gained));
        floating.start();
    }

    private void draw(double millis) {
        points.setTranslateX(score.getWidth() + 12);
        points.setTranslateY(getHeight() * 0.8 - RISE * Tween.easeOut(millis / MILLIS));
        points.setOpacity(1 - Tween.phase(millis, MILLIS / 2, MILLIS / 2));
        points.setVisible(millis < MILLIS);
    }
}
