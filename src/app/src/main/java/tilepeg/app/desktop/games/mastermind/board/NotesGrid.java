package tilepeg.app.desktop.games.mastermind.board;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/** The player's notes: a line for the whole code and one for each hole, with a place for each colour. */
public final class NotesGrid extends Region {
    private static final double NAME_WIDTH = 62;
    private static final double USUAL_PITCH = 26;
    private static final double LARGEST_PITCH = 54;

    private final List<Label> names = new ArrayList<>();
    private final Map<Notes.Spot, PegView> places = new LinkedHashMap<>();
    private final Region cursor = Nodes.styled(new Region(), "notes-cursor");
    private Rules rules = Rules.CLASSIC;

    /** The line that the keys work on, or -1. */
    private final ObservableValue<Integer> line;

    private final Consumer<Notes.Spot> picked;

    public NotesGrid(ObservableValue<BoardState> state, ObservableValue<Integer> line, Consumer<Notes.Spot> picked) {
        this.line = line;
        this.picked = picked;
        getStyleClass().add("notes-grid");
        Fxml.style(this, NotesGrid.class, "pegs.css");
        setMinHeight(0);
        state.subscribe(this::show);
        line.subscribe(this::requestLayout);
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
        double side = Math.min(across, down) * 0.92;
        cursor.setVisible(line.getValue() >= 0);
        cursor.resizeRelocate(-6, Math.max(0, line.getValue()) * down, getWidth() + 12, down);
        for (int index = 0; index < names.size(); index++) {
            names.get(index).resizeRelocate(0, index * down, NAME_WIDTH, down);
        }
        places.forEach((spot, place) -> place.resizeRelocate(
                NAME_WIDTH + (spot.colour() - 0.5) * across - side / 2,
                (spot.hole() + 0.5) * down - side / 2,
                side,
                side));
    }

    private void show(BoardState shown) {
        if (places.isEmpty() || !rules.equals(shown.rules())) {
            build(shown.rules());
        }
        places.forEach((spot, place) -> {
            Notes.Mark mark = shown.notes().at(spot);
            // A colour that is crossed out altogether is shown so once.
            boolean settled = shown.notes().at(new Notes.Spot(Notes.ANY_HOLE, spot.colour())) == Notes.Mark.IMPOSSIBLE;
            place.setVisible(spot.hole() == Notes.ANY_HOLE || !settled);
            place.setColour(mark == Notes.Mark.OPEN && spot.hole() != Notes.ANY_HOLE ? Draft.EMPTY : spot.colour());
            Nodes.setState(place, "crossed", mark == Notes.Mark.IMPOSSIBLE);
            place.setAccessibleText(Words.of(
                    "notes.spot",
                    names.get(spot.hole()).getText(),
                    Code.digitOf(spot.colour()),
                    Tokens.phrase("notes", mark)));
        });
    }

    private void build(Rules shown) {
        rules = shown;
        names.clear();
        places.clear();
        for (int hole = Notes.ANY_HOLE; hole <= rules.pegs(); hole++) {
            names.add(Nodes.label(
                    hole == Notes.ANY_HOLE ? Words.of("notes.any-hole") : Words.of("notes.hole", hole), "caption"));
            for (int colour = 1; colour <= rules.colours(); colour++) {
                Notes.Spot spot = new Notes.Spot(hole, colour);
                PegView place = new PegView(Draft.EMPTY);
                place.setId("note-" + hole + "-" + colour);
                place.setAccessibleRole(AccessibleRole.BUTTON);
                place.setOnMouseClicked(event -> picked.accept(spot));
                places.put(spot, place);
            }
        }
        getChildren().setAll(cursor);
        getChildren().addAll(names);
        getChildren().addAll(places.values());
    }
}
