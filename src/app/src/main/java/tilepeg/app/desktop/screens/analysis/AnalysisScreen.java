package tilepeg.app.desktop.screens.analysis;

import javafx.beans.property.SimpleObjectProperty;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.input.Action;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Phrase;

/** The base of a game's analysis board: the way to the other games' boards, and the clipboard. */
// Nothing that it calls can be overridden.
@SuppressWarnings("this-escape")
public abstract class AnalysisScreen extends Screen {
    protected static final Action CLEAR = Action.of("clear", "Ctrl+K");

    private static final Action PASTE = Action.of("paste", "Ctrl+V");
    private static final Action COPY = Action.of("copy", "Ctrl+C");
    private static final Action EARLIER = Action.of("earlier-analyses", "Ctrl+O");

    private final AnalysisPlace place;
    private final GameDefinition<?, ?> definition;
    private final Analysis analysis;
    private final Selection<GameDefinition<?, ?>> games;

    protected AnalysisScreen(AnalysisPlace place, GameDefinition<?, ?> definition, Analysis analysis, String fxml) {
        super(WindowActions.ANALYSE.label(), fxml);
        this.place = place;
        this.definition = definition;
        this.analysis = analysis;
        games = new Selection<GameDefinition<?, ?>>(
                        Phrase.of("choice.game"), place.games(), GameDefinition::title, definition)
                .following(new SimpleObjectProperty<>(definition), place::switchTo);
        expose("games", games);
        setGame(definition);
    }

    /** Offers the clipboard, the earlier analyses, and the other games' boards. */
    protected final void offerShared() {
        offerInMenu(
                new BoundAction(PASTE, Feather.CLIPBOARD, () -> place.paste(definition, Clipboards.text())),
                new BoundAction(COPY, Feather.COPY, () -> Clipboards.put(analysis.copy())),
                new BoundAction(EARLIER, Feather.CLOCK, () -> place.offerEarlier(definition)));
        offer(new BoundAction(WindowActions.OTHER_GAME, Feather.SHUFFLE, () -> games.cycle(1)));
    }

    protected final Sheet sheet() {
        return place.sheet();
    }

    @Override
    protected final void shown() {
        analysis.setAway(false);
    }

    @Override
    protected final void hidden() {
        analysis.setAway(true);
    }

    final Analysis analysis() {
        return analysis;
    }
}
