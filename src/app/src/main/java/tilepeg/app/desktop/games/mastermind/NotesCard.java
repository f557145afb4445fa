package tilepeg.app.desktop.games.mastermind;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.board.NotesGrid;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.input.Action;
import tilepeg.app.text.Words;

/** The player's notes, with the actions that open and close them. A narrow window shows them only while they are open. */
final class NotesCard extends VBox {
    private static final Action NOTES = Action.of("notes", "N");

    private final List<BoundAction> actions;

    NotesCard(NotesModel notes, ObservableValue<BoardState> board) {
        getStyleClass().addAll("card", "notes");
        Fxml.style(this, NotesCard.class, "mastermind.css");
        Label heading = Nodes.label(Words.of(NOTES.label()), "heading", "wide-only");
        heading.setMinWidth(USE_PREF_SIZE);
        FittedText help = Nodes.styled(new FittedText(), "caption");
        NotesGrid grid = new NotesGrid(board, notes.line(), notes::step);
        getChildren()
                .addAll(Nodes.styled(new HBox(heading, Nodes.styled(Nodes.spacer(), "wide-only"), help), "row"), grid);
        setVgrow(grid, Priority.ALWAYS);
        setVgrow(this, Priority.ALWAYS);
        BooleanProperty open = notes.open();
        open.subscribe(now -> {
            Nodes.setState(this, "open", now);
            help.setText(Words.of(now ? "notes.help.keys" : "notes.help"));
        });
        actions = List.of(
                new BoundAction(NOTES, Feather.EDIT_3, () -> open.set(true))
                        .onlyWhen(Bindings.createBooleanBinding(
                                () -> !open.get() && board.getValue().draft().isPresent(), open, board)),
                new BoundAction(NOTES.sharingKeys("close-notes"), Feather.CHECK, () -> open.set(false)).onlyWhen(open));
    }

    List<BoundAction> actions() {
        return actions;
    }
}
