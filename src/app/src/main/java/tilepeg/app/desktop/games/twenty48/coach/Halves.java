package tilepeg.app.desktop.games.twenty48.coach;

import javafx.fxml.FXML;
import tilepeg.app.desktop.controls.Fxml;

/** The controller of two captioned boards, side by side. */
public final class Halves {
    private final HalfModel left;
    private final HalfModel right;

    @FXML
    private HalfCaption leftCaption;

    @FXML
    private HalfCaption rightCaption;

    private Halves(HalfModel left, HalfModel right) {
        this.left = left;
        this.right = right;
    }

    static BoardPair of(HalfModel left, HalfModel right) {
        return Fxml.load(new Halves(left, right), "halves.fxml", BoardPair.class);
    }

    public HalfModel getLeft() {
        return left;
    }

    public HalfModel getRight() {
        return right;
    }

    @FXML
    private void initialize() {
        leftCaption.follow(left);
        rightCaption.follow(right);
    }
}
