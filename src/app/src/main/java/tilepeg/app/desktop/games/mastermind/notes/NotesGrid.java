package tilepeg.app.desktop.games.mastermind.notes;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.board.PegView;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.proof.Claim;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/** The player's notes: a line for each hole and one for the amounts, with a place for each colour. */
final class NotesGrid extends Region {
    private static final double NAME_WIDTH = 66;
    private static final double USUAL_PITCH = 22;
    private static final double LARGEST_PITCH = 58;

    private final List<Label> names = new ArrayList<>();
    private final List<NoteView> places = new ArrayList<>();
    private final Region cursor = Nodes.styled(new Region(), "notes-cursor");
    private final Region rule = Nodes.styled(new Region(), "notes-rule");
    private final NotesModel notes;
    private Rules rules = Rules.CLASSIC;

    NotesGrid(ObservableValue<BoardState> state, NotesModel notes) {
        this.notes = notes;
        getStyleClass().addAll("notes-grid", "ringed");
        // Its places are too many for Tab, and have keys of their own once the notes are open.
        Focus.asButton(this, () -> notes.open().set(!notes.open().get()));
        setAccessibleText(Words.of("action.notes"));
        Fxml.style(this, PegView.class, "pegs.css");
        state.subscribe(this::show);
        notes.line().subscribe(this::requestLayout);
    }

    @Override
    protected double computeMinHeight(double width) {
        return names.size() * (USUAL_PITCH - 2);
    }

    @Override
    protected double computePrefHeight(double width) {
        return names.size() * USUAL_PITCH;
    }

    @Override
    protected double computeMaxHeight(double width) {
        return names.size() * LARGEST_PITCH;
    }

    @Override
    protected void layoutChildren() {
        double down = getHeight() / names.size();
        double across = (getWidth() - NAME_WIDTH) / rules.colours();
        int line = notes.line().getValue();
        cursor.setVisible(line != NotesModel.NO_LINE);
        cursor.resizeRelocate(-6, position(Math.max(0, line)) * down, getWidth() + 12, down);
        rule.resizeRelocate(0, Math.round(position(Notes.HOW_MANY) * down), getWidth(), 1);
        for (int hole = 0; hole < names.size(); hole++) {
            names.get(hole).resizeRelocate(0, position(hole) * down, NAME_WIDTH, down);
        }
        places.forEach(place -> place.resizeRelocate(
                NAME_WIDTH + (place.spot().colour() - 1) * across,
                position(place.spot().hole()) * down,
                across,
                down));
    }

    private int position(int hole) {
        return hole == Notes.HOW_MANY ? rules.pegs() : hole - 1;
    }

    private void show(BoardState shown) {
        if (places.isEmpty()
                || rules.pegs() != shown.rules().pegs()
                || rules.colours() != shown.rules().colours()) {
            build(shown.rules());
        }
        Notes told = Claim.noted(shown.spotlight().proposed(), shown.notes());
        List<Notes.Spot> doubted =
                shown.spotlight().doubted().stream().map(Claim::spot).toList();
        Notes newest = Claim.noted(shown.spotlight().newest(), shown.notes());
        places.forEach(place -> place.show(shown.rules(), shown.notes(), told, newest, doubted.contains(place.spot())));
    }

    private void build(Rules shown) {
        rules = shown;
        names.clear();
        places.clear();
        for (int hole = Notes.HOW_MANY; hole <= rules.pegs(); hole++) {
            String name = hole == Notes.HOW_MANY ? Words.of("notes.how-many") : Words.of("notes.hole", hole);
            names.add(Nodes.label(name, "caption"));
            for (int colour = 1; colour <= rules.colours(); colour++) {
                NoteView place = new NoteView(new Notes.Spot(hole, colour), name);
                place.setOnMouseClicked(event -> {
                    if (event.getButton() == MouseButton.PRIMARY) {
                        notes.step(place.spot());
                    } else {
                        notes.erase(place.spot());
                    }
                });
                places.add(place);
            }
        }
        getChildren().setAll(rule, cursor);
        getChildren().addAll(names);
        getChildren().addAll(places);
    }
}
