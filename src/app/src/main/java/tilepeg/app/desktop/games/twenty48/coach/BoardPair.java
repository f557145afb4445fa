package tilepeg.app.desktop.games.twenty48.coach;

import java.util.Map;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.layout.AdaptivePane;

/** Two boxes side by side, each a caption above a square board. */
public final class BoardPair extends AdaptivePane {
    public BoardPair() {
        setMinSize(0, 0);
    }

    static BoardPair of(HalfModel left, HalfModel right) {
        return Fxml.load(left, "halves.fxml", Map.of("left", left, "right", right), BoardPair.class);
    }

    @Override
    protected double computeMaxHeight(double width) {
        return width < 0 ? Double.MAX_VALUE : captionHeight() + Math.floor((width - gap()) / 2);
    }

    @Override
    protected void layoutChildren() {
        double side = Math.max(0, Math.floor(Math.min((getWidth() - gap()) / 2, getHeight() - captionHeight())));
        for (int index = 0; index < 2; index++) {
            place(
                    getChildren().get(index),
                    getWidth() / 2 + (index == 0 ? -side - gap() / 2 : gap() / 2),
                    0,
                    side,
                    side + captionHeight());
        }
    }

    /** A board asks for no height of its own. */
    private double captionHeight() {
        return heightOf(getChildren().get(0), getWidth() / 2);
    }
}
