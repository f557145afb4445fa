package tilepeg.app.desktop.games.mastermind.board;

import java.util.Optional;
import java.util.OptionalInt;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Notes;

/** The top line of the board: the code, face down until it turns over, and the guesses that are left. */
final class SecretRow {
    private static final double TURN_MILLIS = 260;
    private static final double MILLIS_APART = 110;

    private final PegRow row;
    private final FontIcon lock = new FontIcon(Feather.LOCK);
    private final FittedText left = Nodes.styled(new FittedText(), "guesses-left");
    private final Tween uncover;

    /** It waits for the last feedback to be seen. */
    private final double pauseMillis;

    private Optional<Code> secret = Optional.empty();
    private Notes notes = Notes.NONE;
    private double time;

    SecretRow(int pegs) {
        row = Nodes.styled(new PegRow("", pegs), "secret-row");
        row.label().setGraphic(lock);
        left.setCentred(true);
        row.setEnd(left);
        pauseMillis = pegs * FeedbackView.MILLIS_EACH;
        uncover = new Tween(row, pauseMillis + pegs * MILLIS_APART + TURN_MILLIS, this::draw);
    }

    PegRow row() {
        return row;
    }

    void show(BoardState state, boolean animated) {
        left.setText(Words.of(
                "mastermind.left",
                Math.max(0, state.rules().guesses() - state.clues().size())));
        left.setVisible(state.secret().isEmpty());
        lock.setIconCode(state.secret().isPresent() ? Feather.UNLOCK : Feather.LOCK);
        row.setAccessibleText(
                state.secret().map(code -> Words.of("mastermind.it-was", code)).orElse(Words.of("mastermind.secret")));
        notes = state.notes();
        boolean changed = !secret.equals(state.secret());
        secret = state.secret();
        if (changed && animated) {
            uncover.start();
        } else if (changed) {
            uncover.finish();
        } else {
            draw(time);
        }
    }

    /** A peg has no colour until it has turned, so nothing can read it. It wears the one that the player is sure of. */
    private void draw(double millis) {
        time = millis;
        for (int hole = 0; hole < row.holes().size(); hole++) {
            PegView peg = row.holes().get(hole);
            double turned = secret.isEmpty() ? 0 : Tween.phase(millis, pauseMillis + hole * MILLIS_APART, TURN_MILLIS);
            OptionalInt sure = notes.sure(hole + 1);
            peg.setColour(turned > 0.5 ? secret.orElseThrow().colour(hole) : sure.orElse(PegView.COVERED));
            Nodes.setState(peg, "noted", turned <= 0.5 && sure.isPresent());
            peg.setTurn(Math.abs(1 - 2 * turned));
        }
    }
}
