package tilepeg.app.desktop.controls;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.motion.Tween;

/** The end of a game: what was achieved, under a picture and above the buttons. It waits for the last move to be seen. */
public final class ResultCard extends MessageBox {
    private static final double FADE_MILLIS = 220;
    private static final double RISE = 12;

    private @Nullable Node picture;
    private double delayMillis;
    private @Nullable Tween appear;

    public ResultCard() {
        super("result");
        getStyleClass().addAll("card", "result-card");
        Fxml.style(this, ResultCard.class, "result-card.css");
        setAccessibleRole(AccessibleRole.PARENT);

        // A player who comes back to a finished game has seen its last move.
        sceneProperty().subscribe(() -> {
            if (appear != null) {
                appear.finish();
            }
        });
        visibleProperty().subscribe((was, is) -> appear());
    }

    public @Nullable Node getPicture() {
        return picture;
    }

    /** It is shown only in a wide window. */
    public void setPicture(Node value) {
        picture = value;
        getChildren().add(0, Nodes.styled(value, "wide-only"));
    }

    public double getDelay() {
        return delayMillis;
    }

    public void setDelay(double millis) {
        delayMillis = millis;
        appear = new Tween(this, millis + FADE_MILLIS, this::draw);
    }

    private void appear() {
        if (appear != null && isVisible()) {
            appear.start();
        }
    }

    private void draw(double millis) {
        double shown = Tween.easeOut(Tween.phase(millis, delayMillis, FADE_MILLIS));
        setOpacity(shown);
        setTranslateY(RISE * (1 - shown));
        // A click that was meant for the button which stood here must not start another game.
        setMouseTransparent(shown < 1);
    }
}
