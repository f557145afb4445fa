package tilepeg.engine.twenty48;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * A board that is being set up. Immutable. Typing reads as one would write the board: {@code 2 4 . 128}.
 *
 * @param typed the digits so far for the chosen cell, which holds the smallest tile that begins with them
 */
public record BoardDraft(Board board, Cell chosen, String typed) {
    private static final int LARGEST_EXPONENT = 17;

    public static BoardDraft of(Board board) {
        return new BoardDraft(board, new Cell(0, 0), "");
    }

    public BoardDraft choosing(Cell cell) {
        return new BoardDraft(board, cell, "");
    }

    /** Chooses the neighbour, and goes round at an edge. */
    public BoardDraft choosing(Direction way) {
        Size size = board.size();
        return choosing(new Cell(
                Math.floorMod(chosen.row() + way.down(), size.rows()),
                Math.floorMod(chosen.column() + way.across(), size.columns())));
    }

    /** Sets the chosen cell, with 0 for empty, and chooses the next. */
    public BoardDraft placing(long tile) {
        return new BoardDraft(board.with(chosen, tile), chosen, "").along(1);
    }

    /** Nothing if the key with this name has no use here. */
    public Optional<BoardDraft> pressing(String name) {
        if (name.matches("\\d")) {
            return Optional.of(typing(name));
        }
        return Optional.ofNullable(
                switch (name) {
                    // Not the dash, which is the 6 of an AZERTY keyboard.
                    case ".", "Delete" -> finished().placing(0);
                    case "Space", ",", "/" -> finished();
                    case "Backspace" -> typed.isEmpty() ? along(-1).emptied() : emptied();
                    default -> null;
                });
    }

    /** A digit that goes on with no tile begins the next cell's. */
    private BoardDraft typing(String digit) {
        String digits = typed + digit;
        OptionalLong tile = LongStream.rangeClosed(1, LARGEST_EXPONENT)
                .map(exponent -> 1L << exponent)
                .filter(value -> Long.toString(value).startsWith(digits))
                .findFirst();
        if (tile.isPresent()) {
            return new BoardDraft(board.with(chosen, tile.getAsLong()), chosen, digits);
        }
        return !typed.isEmpty() ? finished().typing(digit) : digit.equals("0") ? placing(0) : this;
    }

    private BoardDraft finished() {
        return typed.isEmpty() ? this : along(1);
    }

    private BoardDraft emptied() {
        return new BoardDraft(board.with(chosen, 0), chosen, "");
    }

    private BoardDraft along(int cells) {
        Size size = board.size();
        return choosing(size.cell(Math.floorMod(size.indexOf(chosen) + cells, size.cells())));
    }
}
