package tilepeg.app.desktop.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** A short shower of confetti over whatever lies beneath. It takes no key and no click, and leaves no node behind. */
public final class Confetti extends Region {
    private static final int PIECES = 44;
    private static final int COLOURS = 6;
    private static final double MILLIS = 1300;
    private static final double GRAVITY = 1.2;

    /** Speeds are in heights of the area for the whole shower. */
    private record Piece(Rectangle shape, double across, double up, double spin) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(0);
    private final Tween shower = new Tween(this, MILLIS, this::draw);

    public Confetti() {
        getStyleClass().add("confetti");
        setMouseTransparent(true);
    }

    /** Throws it up from the middle, after so long at the normal pace. */
    public void burst(long delayMillis) {
        if (getStylesheets().isEmpty()) {
            getStylesheets()
                    .add(Objects.requireNonNull(Confetti.class.getResource("confetti.css"))
                            .toExternalForm());
        }
        pieces.clear();
        for (int index = 0; index < PIECES; index++) {
            Rectangle shape = new Rectangle(11, 6);
            shape.setManaged(false);
            shape.getStyleClass().add("confetti-" + index % COLOURS);
            pieces.add(new Piece(
                    shape, random.nextDouble(-0.46, 0.46), random.nextDouble(0.7, 2.4), random.nextDouble(-900, 900)));
        }
        getChildren().setAll(pieces.stream().map(Piece::shape).toList());
        shower.setDelay(javafx.util.Duration.millis((double) delayMillis));
        shower.start();
    }

    private void draw(double millis) {
        double time = millis / MILLIS;
        for (Piece piece : pieces) {
            Rectangle shape = piece.shape;
            shape.setTranslateX(getWidth() * (0.5 + piece.across * Tween.easeOut(time)));
            shape.setTranslateY(getHeight() * (0.6 - piece.up * time * (1 - GRAVITY * time)));
            shape.setRotate(piece.spin * time);
            shape.setScaleX(time == 0 ? 0 : 1 - Tween.phase(time, 0.75, 0.25));
            shape.setScaleY(shape.getScaleX());
        }
        if (time == 1) {
            pieces.clear();
            getChildren().clear();
        }
    }
}
