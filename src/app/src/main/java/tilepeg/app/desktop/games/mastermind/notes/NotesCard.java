package tilepeg.app.desktop.games.mastermind.notes;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.input.Action;
import tilepeg.app.text.Words;

/** The player's notes, with the actions that open and close them for the keys. */
public final class NotesCard extends VBox {
    public static final Action NOTES = Action.of("notes", "N");

    private final List<BoundAction> actions;

    public NotesCard(NotesModel notes, ObservableValue<BoardState> board, Action toggle) {
        getStyleClass().addAll("card", "notes");
        Fxml.style(this, NotesCard.class, "notes.css");
        Label heading = Nodes.label(Words.of(NOTES.label()), "heading", "wide-only");
        heading.setMinWidth(USE_PREF_SIZE);
        FittedText help = Nodes.styled(new FittedText(), "caption", "wide-only");
        FittedText withoutKeys = Nodes.styled(new FittedText(), "caption", "narrow-only");
        withoutKeys.setText(Words.of("notes.help"));
        NotesGrid grid = new NotesGrid(board, notes);
        getChildren()
                .addAll(
                        Nodes.styled(
                                new HBox(heading, Nodes.styled(Nodes.spacer(), "wide-only"), help, withoutKeys),
                                "row",
                                "notes-help"),
                        grid);

        setMinHeight(USE_PREF_SIZE);
        BooleanProperty open = notes.open();
        open.subscribe(now -> {
            Nodes.setState(this, "open", now);
            help.setText(Words.of(now ? "notes.help.keys" : "notes.help"));
        });
        actions = List.of(
                new BoundAction(toggle, Feather.EDIT_3, () -> open.set(true))
                        .onlyWhen(Bindings.createBooleanBinding(
                                () -> !open.get() && board.getValue().draft().isPresent(), open, board)),
                new BoundAction(toggle.sharingKeys("close-notes"), Feather.CHECK, () -> open.set(false))
                        .onlyWhen(open));
    }

    public List<BoundAction> actions() {
        return actions;
    }
}
