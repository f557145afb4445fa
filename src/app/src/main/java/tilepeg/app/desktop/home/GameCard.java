package tilepeg.app.desktop.home;

import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Records;

/** A game's card: what it is, the player's records, and the way in. The whole card is one button. */
final class GameCard extends Button {
    private final DesktopGame<?, ?> game;
    private final HBox figures = Nodes.styled(new HBox(), "figures");
    private final Label note = Nodes.label("", "caption");
    private final Label verb = Nodes.label("Play", "strong");

    GameCard(DesktopGame<?, ?> game, Action enter) {
        this.game = game;
        getStyleClass().add("game-card");
        enter.attach(this);
        setFocusTraversable(true);
        VBox name = new VBox(2, Nodes.label(game.title(), "card-title"), Nodes.paragraph(game.tagline(), "muted"));
        name.setAlignment(Pos.CENTER_LEFT);
        HBox head = Nodes.styled(new HBox(game.emblem(), name), "card-head");
        HBox way = Nodes.styled(new HBox(verb, Nodes.label(enter.shortcutText(), "shortcut")), "card-way");
        way.setMinWidth(USE_PREF_SIZE);
        note.setWrapText(true);
        VBox face = Nodes.styled(
                new VBox(head, figures, Nodes.styled(new HBox(note, Nodes.spacer(), way), "row")), "card-face");

        setGraphic(face);
    }

    void refresh() {
        Records records = game.play().records();
        List<Figure> shown = game.figures(records);
        figures.getChildren().setAll(shown);
        OptionalInt moves = game.play().movesSoFar();
        verb.setText(moves.isPresent() ? "Continue" : "Play");
        StringJoiner notes = new StringJoiner("\n");
        moves.ifPresent(count -> notes.add(Words.count(count, game.moveName()) + " so far"));
        if (records.assisted().played() > 0) {
            notes.add(game.assisted(records.assisted()));
        }
        note.setText(notes.toString());
        setAccessibleText(verb.getText() + " " + game.title() + ". " + Figure.inWords(shown) + ". " + notes);
    }
}
