package tilepeg.app.desktop.mastermind;

import javafx.scene.Node;
import tilepeg.app.desktop.shell.Exhibit;
import tilepeg.app.desktop.shell.Motion;
import tilepeg.app.play.mastermind.Draft;
import tilepeg.app.play.mastermind.MastermindWords;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** A Mastermind board that only shows positions. */
final class MastermindExhibit implements Exhibit<Mastermind, Code> {
    private static final double WIDEST = 440;

    private final PegBoard board;

    MastermindExhibit(Motion motion) {
        board = new PegBoard(motion, new PegBoard.Clicks() {});
        board.setMaxWidth(WIDEST);
    }

    @Override
    public Node node() {
        return board;
    }

    @Override
    public String caption(Mastermind position) {
        return position.lastClue()
                .map(clue -> MastermindWords.feedback(clue.feedback()))
                .orElse("No guess yet");
    }

    @Override
    public double millisPerMove() {
        return 1100;
    }

    @Override
    public void show(Mastermind position) {
        board.show(BoardState.of(position));
    }

    @Override
    public void showVerdict(Mastermind before, Verdict<Code> verdict) {
        board.show(BoardState.of(before.after(verdict.played())).withChosenRow(before.moves()));
    }

    @Override
    public void played(Mastermind before, Code move) {
        board.show(BoardState.of(before).withDraft(Draft.of(move)));
        show(before.after(move));
    }
}
