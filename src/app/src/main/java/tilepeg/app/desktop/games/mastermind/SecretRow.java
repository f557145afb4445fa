package tilepeg.app.desktop.games.mastermind;

import java.util.List;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Code;

/** The top line of the board: the code under its cover, and the guesses that are left. */
final class SecretRow {
    private static final double PAUSE_MILLIS = 250;
    private static final double SLIDE_MILLIS = 420;

    private final PegRow row;
    private final Label cover = Nodes.label(Words.of("mastermind.secret"), "cover");
    private final Label left = Nodes.label("", "guesses-left");
    private final Tween uncover = new Tween(cover, PAUSE_MILLIS + SLIDE_MILLIS, this::draw);
    private boolean covered = true;

    SecretRow(int pegs) {
        row = Nodes.styled(new PegRow("", pegs), "secret-row");
        cover.setGraphic(new FontIcon(Feather.LOCK));
        cover.setMinWidth(0);
        cover.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        row.cover(cover);
        row.end().add(left);
    }

    PegRow row() {
        return row;
    }

    /** The pegs are not put under the cover until it comes off, so that nothing can read them there. */
    void show(BoardState state, boolean animated) {
        left.setText(Words.of(
                "mastermind.left",
                Math.max(0, state.rules().guesses() - state.clues().size())));
        row.setColours(state.secret().map(Code::colours).orElse(List.of()));
        if (covered == state.secret().isPresent()) {
            covered = !covered;
            if (animated && !covered) {
                uncover.start();
            } else {
                uncover.finish();
            }
        }
    }

    private void draw(double millis) {
        double slid = covered ? 0 : Tween.easeOut(Tween.phase(millis, PAUSE_MILLIS, SLIDE_MILLIS));
        cover.setTranslateX(slid * cover.getWidth());
        cover.setVisible(slid < 1);
    }
}
