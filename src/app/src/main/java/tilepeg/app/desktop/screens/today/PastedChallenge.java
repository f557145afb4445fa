package tilepeg.app.desktop.screens.today;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.daily.Challenge;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.desktop.window.Notices;
import tilepeg.app.input.Action;
import tilepeg.engine.game.BadInputException;

/** Starts the challenge whose code is on the clipboard. */
public final class PastedChallenge {
    private static final Action PASTE = Action.of("paste-a-challenge", "Ctrl+V");

    private PastedChallenge() {}

    public static BoundAction action(Notices notices, List<DesktopGame<?, ?>> games) {
        return new BoundAction(PASTE, Feather.CLIPBOARD, () -> accept(notices, games));
    }

    private static void accept(Notices notices, List<DesktopGame<?, ?>> games) {
        try {
            Challenge challenge = Challenge.read(Clipboards.text());
            DesktopGame<?, ?> game = games.stream()
                    .filter(known -> challenge.isOf(known.model().definition()))
                    .findAny()
                    .orElseThrow(Challenge::mistyped);
            game.accept(challenge);
        } catch (BadInputException cause) {
            notices.remark(cause.reason());
        }
    }
}
