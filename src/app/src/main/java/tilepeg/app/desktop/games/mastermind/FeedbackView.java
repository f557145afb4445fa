package tilepeg.app.desktop.games.mastermind;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.games.mastermind.MastermindPhrases;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Feedback;

/** A tray of small pegs: blacks first, then whites, so that their order gives no position away. */
final class FeedbackView extends HBox {
    private static final double RADIUS = 5.5;
    private static final double MILLIS_EACH = 110;

    private final List<Circle> marks = new ArrayList<>();
    private final Tween reveal;
    private int shown;

    FeedbackView(int pegs) {
        getStyleClass().add("feedback");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAccessibleRole(AccessibleRole.TEXT);
        for (int index = 0; index < pegs; index++) {
            Circle mark = new Circle(RADIUS);
            mark.setVisible(false);
            marks.add(mark);
            StackPane place = new StackPane(Nodes.styled(new Circle(1.8), "mark-hole"), mark);
            place.setMinSize(2 * RADIUS + 2, 2 * RADIUS + 2);
            getChildren().add(place);
        }
        reveal = new Tween(this, pegs * MILLIS_EACH, this::draw);
    }

    void show(Feedback feedback) {
        shown = feedback.black() + feedback.white();
        for (int index = 0; index < marks.size(); index++) {
            marks.get(index).getStyleClass().setAll(index < feedback.black() ? "mark-black" : "mark-white");
        }
        setAccessibleText(Words.of(MastermindPhrases.feedback(feedback)));
        reveal.finish();
    }

    /** Shows the pegs that it has once more, one by one. */
    void animate() {
        reveal.start();
    }

    private void draw(double millis) {
        for (int index = 0; index < marks.size(); index++) {
            Circle mark = marks.get(index);
            double grown = index < shown ? Tween.easeOut(Tween.phase(millis, index * MILLIS_EACH, MILLIS_EACH)) : 0;
            mark.setVisible(grown > 0);
            mark.setScaleX(grown);
            mark.setScaleY(grown);
        }
    }
}
