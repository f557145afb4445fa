package tilepeg.app.desktop.screens;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.session.daily.Challenge;
import tilepeg.app.session.input.Action;
import tilepeg.engine.game.BadInputException;

/** Starts the challenge whose code is on the clipboard. */
public final class PastedChallenge {
    private static final Action PASTE = Action.of("paste-a-challenge", "Ctrl+V");

    private PastedChallenge() {}

    public static BoundAction action(MainWindow window, List<DesktopGame<?, ?>> games) {
        return new BoundAction(PASTE, Feather.CLIPBOARD, () -> accept(window, games));
    }

    private static void accept(MainWindow window, List<DesktopGame<?, ?>> games) {
        try {
            Challenge challenge = Challenge.read(Clipboards.text());
            DesktopGame<?, ?> game = games.stream()
                    .filter(known -> challenge.isOf(known.model().definition()))
                    .findAny()
                    .orElseThrow(Challenge::mistyped);
            game.model().accept(challenge);
            game.show();
        } catch (BadInputException cause) {
            window.showRemark(cause.reason());
        }
    }
}
