package tilepeg.app.desktop.screens.home;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** What a game's card says: the game that it offers, and the player's records in that game's setup. */
public final class CardModel<P extends Position<P, M>, M> {
    private final GameModel<P, M> game;
    private final ObjectProperty<Optional<P>> position = new SimpleObjectProperty<>(Optional.empty());
    private final Live<List<Fact>> figures = new Live<>(List.of());
    private final Live<String> verb = new Live<>(Words.of("action.play"));
    private final Live<String> standing = new Live<>("");
    private final Live<String> setupLabel = new Live<>("");
    private final Live<String> note = new Live<>("");

    /** The sample is shown while no game is in progress. */
    private final P sample;

    private boolean begun;

    CardModel(GameModel<P, M> game, P sample) {
        this.game = game;
        this.sample = sample;
        // Until the records are in, their names keep the card from changing shape.
        figures.set(game.results().cardFigures(Records.NONE).stream()
                .map(fact -> new Fact(fact.name(), Messages.verbatim("")))
                .toList());
    }

    public String getTitle() {
        return Words.of(game.definition().title());
    }

    public Live<List<Fact>> getFigures() {
        return figures;
    }

    public Live<String> getVerb() {
        return verb;
    }

    public Live<String> getStanding() {
        return standing;
    }

    /** That of the game and of the figures, and what sets the game apart. */
    public Live<String> getSetup() {
        return setupLabel;
    }

    public Live<String> getNote() {
        return note;
    }

    ObservableValue<Optional<P>> position() {
        return position;
    }

    void refresh() {
        game.offer(this::show);
    }

    /** The whole card, for a screen reader. */
    String inWords() {
        String facts = figures.get().stream()
                .map(fact -> Words.of("named", fact.name(), fact.value()))
                .reduce((one, next) -> Words.of("list.next", one, next))
                .orElse("");
        return Words.of(
                "home.card",
                Phrase.of(begun ? "home.continue" : "home.play", getTitle()),
                Phrase.of("named", setupLabel.get(), facts),
                standing.get());
    }

    private void show(Game<P, M> offered, Records records) {
        int moves = offered.history().cursor();
        GameDefinition<P, M> definition = game.definition();
        String setup = definition.setupName(offered.position());
        Phrase soFar = moves > 0
                ? game.definition().phrase("so-far", moves)
                : game.definition().phrase("tagline");
        begun = moves > 0;
        position.set(Optional.of(begun ? offered.position() : sample));
        figures.set(game.results().cardFigures(records));
        verb.set(Words.of(begun ? "action.continue" : "action.play"));
        standing.set(Words.of(soFar));
        setupLabel.set(Words.of(definition.marks(offered.purpose(), false).stream()
                .reduce(definition.setupTitle(setup), (label, mark) -> Phrase.of("list.next", label, mark))));
        note.set(records.assisted().isEmpty() ? "" : Words.of(game.results().assisted(records.assisted())));
    }
}
