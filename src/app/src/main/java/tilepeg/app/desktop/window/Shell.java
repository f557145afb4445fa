package tilepeg.app.desktop.window;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.sound.Sound;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.input.Action;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/**
 * What a screen may use of the window that it is in.
 *
 * @param sheets gives the one sheet, which is made when it is first needed
 * @param speaker silent unless the player has switched sounds on
 * @param places the screens that can be reached from everywhere, by their actions' ids
 */
public record Shell(
        Navigator navigator,
        Supplier<Sheet> sheets,
        Notices notices,
        PreferencesModel preferences,
        Consumer<Sound> speaker,
        Map<String, BoundAction> places) {
    public Sheet sheet() {
        return sheets.get();
    }

    public BoundAction place(Action action) {
        return Objects.requireNonNull(places.get(action.id()));
    }

    /** Does something at once or, if it would mark a game as assisted, once the player has agreed to that. */
    public void askIfItMarks(boolean marks, Action action, Runnable then) {
        if (marks) {
            sheet().offer(
                            action.label(),
                            Optional.of(Phrase.of("help.would-mark")),
                            List.of(new Sheet.Option("go-on", Words.of("help.go-on"), true, then)));
        } else {
            then.run();
        }
    }
}
