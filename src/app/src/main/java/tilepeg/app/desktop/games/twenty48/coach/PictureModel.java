package tilepeg.app.desktop.games.twenty48.coach;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.twenty48.board.BoardMarks;
import tilepeg.app.desktop.games.twenty48.board.Tiles;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.coach.twenty48.teacher.Explanation;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** One of several boards that the coach sets side by side, with what stands above it. */
public final class PictureModel {
    /** How it is coloured. Each name is a style class. */
    enum Look {
        PLAIN,
        SLIP,
        SOUND
    }

    /** Its title, and the move that the title is about. */
    record Caption(Phrase title, Optional<Direction> move, String note, Look look) {}

    private final Tiles tiles = new Tiles();
    private final Live<BoardMarks> marks = new Live<>(BoardMarks.NONE);
    private final ObjectProperty<Caption> caption =
            new SimpleObjectProperty<>(new Caption(Messages.verbatim(""), Optional.empty(), "", Look.PLAIN));

    private final BooleanProperty shown = new SimpleBooleanProperty();
    private Runnable picked = () -> {};

    public Tiles getTiles() {
        return tiles;
    }

    public Live<BoardMarks> getMarks() {
        return marks;
    }

    ObservableValue<Caption> caption() {
        return caption;
    }

    ObservableValue<Boolean> shown() {
        return shown;
    }

    void pick() {
        picked.run();
    }

    void hide() {
        shown.set(false);
        picked = () -> {};
    }

    void show(Board board, List<Cell> marked, Phrase title) {
        show(board, marked, new Caption(title, Optional.empty(), "", Look.PLAIN));
    }

    /** The board after a move and its new tile. */
    void showPlayed(SeenMove step) {
        Phrase title = Phrase.of("2048.verdict.played", step.move().phrase());
        show(step.after(), List.of(), new Caption(title, Optional.of(step.move()), "", Look.PLAIN));
    }

    /** The board that was faced, with the tiles that the better move is about. A click leads to its page. */
    void showExample(Correction example, int number, Runnable open) {
        String moves = Words.of(
                "2048.verdict.instead",
                example.better().move().phrase(),
                example.played().phrase());
        show(
                example.board(),
                example.better().cells(),
                new Caption(Phrase.of("2048.page.move", number), Optional.empty(), moves, Look.PLAIN));
        picked = open;
    }

    /** The board before a move of a line, with the tiles that the move is about. */
    void showStep(Explanation step) {
        Phrase title = Phrase.of("2048.hint.step", step.move().phrase());
        show(step.ranking().board(), step.cells(), new Caption(title, Optional.empty(), "", Look.PLAIN));
    }

    /** The board that the player's slip leaves. It is without the new tile, which no move could choose. */
    void showSlip(Board before, Direction move, List<Cell> marked, String note) {
        show(
                Shape.after(before, move).board(),
                marked,
                new Caption(Phrase.of("2048.verdict.played", move.phrase()), Optional.of(move), note, Look.SLIP));
    }

    /** The same for the better move. */
    void showBetter(Board before, Direction move, List<Cell> marked, String note) {
        show(
                Shape.after(before, move).board(),
                marked,
                new Caption(Phrase.of("2048.verdict.better", move.phrase()), Optional.of(move), note, Look.SOUND));
    }

    /** Plays a line's next move, if it has one. From its first position, it only points the way. */
    void playOn(History<Twenty48, Direction> line, int from, int step, String titleKey) {
        History<Twenty48, Direction> before = line.at(Math.min(line.length(), from + Math.max(0, step - 1)));
        before.nextMove().ifPresent(move -> {
            if (step == 0) {
                tiles.show(before.position());

            } else {
                tiles.played(before.position(), move);
            }
            Optional<Direction> arrow = Optional.of(move).filter(first -> step == 0);
            marks.set(
                    caption.get().look() == Look.SOUND
                            ? BoardMarks.NONE.withBest(arrow)
                            : BoardMarks.NONE.withPlayed(arrow));
            String note = step == 0
                    ? Words.of("2048.verdict.before")
                    : before.position().after(move).isOver()
                            ? Words.of("2048.over")
                            : Words.of("2048.verdict.later", step);
            caption.set(new Caption(
                    Phrase.of(titleKey, move.phrase()),
                    Optional.of(move),
                    note,
                    caption.get().look()));
        });
    }

    private void show(Board board, List<Cell> marked, Caption above) {
        tiles.show(board);
        marks.set(BoardMarks.ringing(marked));
        caption.set(above);
        shown.set(true);
    }
}
