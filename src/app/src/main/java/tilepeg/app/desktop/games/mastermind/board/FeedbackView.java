package tilepeg.app.desktop.games.mastermind.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Feedback;

/** A block of small pegs in two lines: blacks first, then whites, so that their order gives no position away. */
public final class FeedbackView extends Region {
    static final double MILLIS_EACH = 110;

    private final List<Circle> holes = new ArrayList<>();
    private final List<Circle> marks = new ArrayList<>();
    private final Tween reveal;

    FeedbackView(int pegs) {
        getStyleClass().add("feedback");
        setAccessibleRole(AccessibleRole.TEXT);
        Stream.generate(() -> Nodes.styled(new Circle(), "mark-hole"))
                .limit(pegs)
                .forEach(holes::add);
        getChildren().addAll(holes);
        reveal = new Tween(this, pegs * MILLIS_EACH, this::draw);
    }

    /** Some feedback by itself, at a given height. */
    public static FeedbackView of(Feedback feedback, int pegs, double height) {
        FeedbackView view = new FeedbackView(pegs);
        Fxml.style(view, FeedbackView.class, "pegs.css");
        Nodes.setState(view, "played", true);
        view.setPrefSize(height * shape(pegs), height);
        view.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        view.show(feedback);
        return view;
    }

    /** How many times as wide as high the block is. */
    static double shape(int pegs) {
        return pegs > 4 ? 1.45 : 1;
    }

    void show(Feedback feedback) {
        getChildren().removeAll(marks);
        marks.clear();
        for (int index = 0; index < feedback.black() + feedback.white(); index++) {
            marks.add(Nodes.styled(new Circle(), index < feedback.black() ? "mark-black" : "mark-white"));
        }
        getChildren().addAll(marks);
        setAccessibleText(Words.of(MastermindPhrases.feedback(feedback)));
        reveal.finish();
    }

    /** Shows the pegs that it has once more, one by one. */
    void animate() {
        reveal.start();
    }

    @Override
    protected void layoutChildren() {
        int columns = Math.max(2, (holes.size() + 1) / 2);
        int lines = holes.size() > 2 ? 2 : 1;
        double pitch = getHeight() * 0.45;
        for (int index = 0; index < holes.size(); index++) {
            int line = index / columns;
            double x = getWidth() / 2 + (index % columns - (columns - 1) / 2.0) * pitch;
            double y = getHeight() / 2 + (line - (lines - 1) / 2.0) * pitch;
            put(holes.get(index), x, y, pitch * 0.13);
            if (index < marks.size()) {
                put(marks.get(index), x, y, pitch * 0.44);
            }
        }
    }

    private static void put(Circle circle, double x, double y, double radius) {
        circle.setCenterX(x);
        circle.setCenterY(y);
        circle.setRadius(radius);
    }

    private void draw(double millis) {
        for (int index = 0; index < marks.size(); index++) {
            double grown = Tween.easeOut(Tween.phase(millis, index * MILLIS_EACH, MILLIS_EACH));
            marks.get(index).setVisible(grown > 0);
            marks.get(index).setScaleX(grown);
            marks.get(index).setScaleY(grown);
        }
    }
}
