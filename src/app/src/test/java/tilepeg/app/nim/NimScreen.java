package tilepeg.app.nim;

import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.screens.play.GameScreen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.input.Key;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.Phrase;

/** The controller of the screen on which Nim is played. */
public final class NimScreen extends GameScreen<Nim, Integer> {
    private final NimBoard board;

    NimScreen(Shell shell, NimGame game, GameModel<Nim, Integer> source) {
        super(shell, game, source, "nim.fxml");
        board = new NimBoard().playing(source.session());
        offer(review());
        expose("board", board.node());
    }

    @Override
    protected boolean press(Key key) {
        return board.press(key);
    }

    @Override
    protected Phrase reminder(MoveKeys keys) {
        return Messages.verbatim("1, 2 or 3 take sticks");
    }
}
