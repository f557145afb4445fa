package tilepeg.app.desktop.screens.home;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.definition.Fact;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Words;

/** What a game's card says: the player's records in the setup that it offers, and whether there is a game to go on with. */
public final class CardModel {
    private final GameModel<?, ?> game;
    private final ReadOnlyObjectWrapper<List<Fact>> figures = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper verb = new ReadOnlyStringWrapper(Words.of("action.play"));
    private final ReadOnlyStringWrapper note = new ReadOnlyStringWrapper("");

    CardModel(GameModel<?, ?> game) {
        this.game = game;
        // Until the records are in, their names keep the card from changing shape.
        figures.set(game.results().cardFigures(Records.NONE).stream()
                .map(fact -> new Fact(fact.name(), Messages.verbatim("")))
                .toList());
    }

    public String getTitle() {
        return Words.of(game.definition().title());
    }

    public String getTagline() {
        return Words.of(game.phrase("tagline"));
    }

    public List<Fact> getFigures() {
        return figures.get();
    }

    public ReadOnlyObjectProperty<List<Fact>> figuresProperty() {
        return figures.getReadOnlyProperty();
    }

    public String getVerb() {
        return verb.get();
    }

    public ReadOnlyStringProperty verbProperty() {
        return verb.getReadOnlyProperty();
    }

    public String getNote() {
        return note.get();
    }

    public ReadOnlyStringProperty noteProperty() {
        return note.getReadOnlyProperty();
    }

    void refresh() {
        game.offer((offered, records) -> show(records, offered.history().cursor()));
    }

    /** The whole card, for a screen reader. */
    String inWords() {
        String facts = getFigures().stream()
                .map(fact -> Words.of("named", fact.name(), fact.value()))
                .collect(Collectors.joining(", "));
        return Words.of("home.card", getVerb(), getTitle(), facts, getNote().replace('\n', ' '));
    }

    private void show(Records records, int moves) {
        StringJoiner notes = new StringJoiner("\n");
        if (moves > 0) {
            notes.add(Words.of(game.phrase("so-far", moves)));
        }
        if (!records.assisted().isEmpty()) {
            notes.add(Words.of(game.results().assisted(records.assisted())));
        }
        figures.set(game.results().cardFigures(records));
        verb.set(Words.of(moves > 0 ? "action.continue" : "action.play"));
        note.set(notes.toString());
    }
}
