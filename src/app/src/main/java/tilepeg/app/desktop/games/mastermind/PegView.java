package tilepeg.app.desktop.games.mastermind;

import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.games.mastermind.Draft;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Code;

/** A hole, and the peg in it. A peg carries its digit, so colour is never the only way to tell it. */
final class PegView extends Region {
    static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    /** Drawn at this size, and scaled to the size that it is given. */
    private static final double SIDE = 40;

    private static final double DROP_MILLIS = 130;

    private final Text digit = Nodes.styled(new Text(), "peg-digit");
    private final Circle face = new Circle(SIDE / 2 - 2);
    private final StackPane peg = new StackPane(face, digit);
    private final StackPane canvas = new StackPane(
            Nodes.styled(new Circle(SIDE / 2 - 4), "hole"), peg, Nodes.styled(new Circle(SIDE / 2), "ring"));
    private @Nullable Tween drop;
    private int colour = -1;

    PegView(int colour) {
        getStyleClass().add("peg-place");
        digit.setBoundsType(TextBoundsType.VISUAL);
        canvas.setManaged(false);
        canvas.resize(SIDE, SIDE);
        canvas.setMouseTransparent(true);
        getChildren().add(canvas);
        setPickOnBounds(true);
        setPrefSize(SIDE, SIDE);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setColour(colour);
    }

    int colour() {
        return colour;
    }

    /** Shows a colour, or {@link Draft#EMPTY}. */
    void setColour(int newColour) {
        if (newColour == colour) {
            return;
        }
        if (drop != null) {
            drop.finish();
        }
        colour = newColour;
        peg.setVisible(colour != Draft.EMPTY);
        peg.getStyleClass().setAll("peg", "peg-" + colour);
        face.getStyleClass().setAll("peg-face");
        digit.setText(String.valueOf(Code.digitOf(colour)));
        setAccessibleText(
                colour == Draft.EMPTY ? Words.of("mastermind.hole") : Words.of("mastermind.peg", Code.digitOf(colour)));
    }

    /** Shows a colour by letting its peg fall into the hole. */
    void dropIn(int newColour) {
        boolean falls = newColour != colour && newColour != Draft.EMPTY;
        setColour(newColour);
        if (falls) {
            drop = new Tween(this, DROP_MILLIS, millis -> {
                double height = 1 - Tween.easeOut(millis / DROP_MILLIS);
                peg.setTranslateY(-10 * height);
                peg.setScaleX(1 + 0.3 * height);
                peg.setScaleY(peg.getScaleX());
            });
            drop.start();
        }
    }

    @Override
    protected void layoutChildren() {
        canvas.setScaleX(Math.min(getWidth(), getHeight()) / SIDE);
        canvas.setScaleY(canvas.getScaleX());
        canvas.relocate((getWidth() - SIDE) / 2, (getHeight() - SIDE) / 2);
    }
}
