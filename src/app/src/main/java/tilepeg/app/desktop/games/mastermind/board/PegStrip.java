package tilepeg.app.desktop.games.mastermind.board;

import javafx.scene.layout.HBox;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.engine.mastermind.Code;

/** A few pegs in a line of text. */
public final class PegStrip extends HBox {
    private static final double SIDE = 20;

    public PegStrip(String digits) {
        getStyleClass().add("peg-strip");
        Fxml.style(this, PegStrip.class, "pegs.css");
        digits.chars()
                .map(digit -> Code.colourOf(digit).orElseThrow())
                .mapToObj(PegView::new)
                .forEach(peg -> {
                    peg.setPrefSize(SIDE, SIDE);
                    getChildren().add(peg);
                });
    }

    @Override
    public double getBaselineOffset() {
        return SIDE * 0.76;
    }
}
