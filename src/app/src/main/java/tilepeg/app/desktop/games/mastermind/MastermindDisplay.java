package tilepeg.app.desktop.games.mastermind;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.board.PegBoard;
import tilepeg.app.desktop.screens.BoardDisplay;
import tilepeg.app.desktop.screens.BoardFollower;
import tilepeg.app.games.mastermind.Draft;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** The controller of a Mastermind board that only shows positions. */
public final class MastermindDisplay implements BoardDisplay<Mastermind, Code>, BoardFollower<Mastermind, Code> {
    private final ReadOnlyObjectWrapper<BoardState> state = new ReadOnlyObjectWrapper<>(BoardState.EMPTY);
    private final Node node = Fxml.load(this, "display.fxml", PegBoard.class);

    MastermindDisplay() {}

    public BoardState getState() {
        return state.get();
    }

    public ReadOnlyObjectProperty<BoardState> stateProperty() {
        return state.getReadOnlyProperty();
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public BoardFollower<Mastermind, Code> board() {
        return this;
    }

    @Override
    public void show(Mastermind position) {
        state.set(BoardState.of(position));
    }

    @Override
    public void played(Mastermind before, Code move) {
        state.set(BoardState.of(before).withDraft(Draft.of(move)));
        show(before.after(move));
    }

    @Override
    public Phrase caption(Mastermind position) {
        return position.lastClue()
                .map(clue -> MastermindPhrases.feedback(clue.feedback()))
                .orElse(Phrase.of("mastermind.no-guess"));
    }

    @Override
    public long millisPerMove() {
        return 1100;
    }
}
