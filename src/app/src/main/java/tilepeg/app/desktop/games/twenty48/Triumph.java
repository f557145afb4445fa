package tilepeg.app.desktop.games.twenty48;

import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.twenty48.board.TileBadge;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.text.Words;

/** The winning tile, which swells over the board for a moment. Keys, clicks and the game go on beneath it. */
final class Triumph extends VBox {
    private static final double MILLIS = 2400;
    private static final double FADE_MILLIS = 300;
    private static final double SWELL_MILLIS = 600;
    /** The merge is seen first. */
    private static final double PAUSE_MILLIS = 200;

    private final TileBadge tile = Nodes.styled(new TileBadge(), "trophy");
    private final FittedText words = Nodes.styled(new FittedText(), "triumph-words");
    private final Tween moment = new Tween(this, MILLIS, this::draw);

    Triumph() {
        getStyleClass().add("triumph");
        setMouseTransparent(true);
        words.setCentred(true);
        getChildren().addAll(tile, words);
    }

    void show(long won) {
        tile.setValue(won);
        words.setText(Words.of("2048.you-win"));
        moment.start();
    }

    private void draw(double millis) {
        double swollen = Tween.phase(millis, PAUSE_MILLIS, SWELL_MILLIS);
        double scale = 0.4 + 0.8 * Tween.easeOut(swollen) + 0.3 * Tween.pulse(swollen);
        tile.setScaleX(scale);
        tile.setScaleY(scale);
        setOpacity(Tween.phase(millis, PAUSE_MILLIS, FADE_MILLIS)
                - Tween.phase(millis, MILLIS - FADE_MILLIS, FADE_MILLIS));
        setVisible(millis < MILLIS);
    }
}
