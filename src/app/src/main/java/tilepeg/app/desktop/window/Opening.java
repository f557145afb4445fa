package tilepeg.app.desktop.window;

import java.util.Optional;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Phrase;

/** What the window shows first. */
public sealed interface Opening {
    /** The home screen. */
    record Home() implements Opening {}

    /** The settings. */
    record Settings(Optional<Phrase> notice) implements Opening {}

    /** A game in progress, or a new one. */
    record Play(GameDefinition<?, ?> game) implements Opening {}

    /** An analysis board: by default the one that was used last, and as it was left. */
    record Analyse(Optional<GameDefinition<?, ?>> game, Optional<String> written) implements Opening {}
}
