package tilepeg.app.terminal.games.twenty48;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.Twenty48Keys;
import tilepeg.app.games.twenty48.words.Twenty48Phrases;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.Session;
import tilepeg.app.terminal.Swatch;
import tilepeg.app.terminal.TextGame;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** 2048 as text: a character is a key, and the board is a grid of right-aligned numbers. */
public record Twenty48Text(Session<Twenty48, Direction> session) implements TextGame {
    private static final int DIGITS = 6;

    /** The window's ramp, from the empty cell up. From 16 on, every other one is dark. */
    private static final int[] RAMP = {
        250, 231, 223, 115, 29, 117, 26, 183, 92, 218, 161, 220, 130, 149, 22, 87, 18, 209, 232
    };

    @Override
    public Keymap<Twenty48, Direction> keymap(MoveKeys chosen) {
        return new Twenty48Keys(chosen).keymap(session);
    }

    @Override
    public List<String> plainBoard() {
        Board board = session.position().board();
        int width = cellWidth(board);
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < board.size().rows(); row++) {
            StringJoiner cells = new StringJoiner(" ");
            for (int column = 0; column < board.size().columns(); column++) {
                cells.add(cell(board.value(row, column), width));
            }
            rows.add(cells.toString());
        }
        return rows;
    }

    @Override
    public List<List<AttributedString>> pictures() {
        return List.of(picture(3, true), picture(3, false), picture(1, true), picture(1, false));
    }

    @Override
    public String remark() {
        Twenty48 now = session.position();
        if (now.isOver()) {
            return Words.of("terminal.2048.over", Twenty48Phrases.OVER, Twenty48Phrases.result(now));
        }
        return now.wonAt() > 0 && now.moves() - now.wonAt() < Twenty48Phrases.MOVES_TO_CELEBRATE
                ? Words.of("spaced", Phrase.of("2048.won", now.goal()), Twenty48Phrases.PLAY_ON)
                : Words.of(Twenty48Phrases.goal(now));
    }

    @Override
    public String keys(MoveKeys chosen) {
        return Words.of(
                "terminal.2048.keys",
                new Twenty48Keys(chosen).moves().keys(),
                SessionActions.UNDO.terminalKeyName(),
                SessionActions.REDO.terminalKeyName(),
                SessionActions.RESTART.keyName(),
                chosen.quit().keyName());
    }

    private List<AttributedString> picture(int tileHeight, boolean gaps) {
        Twenty48 now = session.position();
        Board board = now.board();
        List<AttributedString> lines = new ArrayList<>();
        lines.add(new AttributedStringBuilder()
                .append(Words.of(Twenty48Definition.GAME.title()), AttributedStyle.BOLD)
                .append("  " + Words.of("terminal.2048.figures", now.score(), now.moves()))
                .toAttributedString());
        for (int row = 0; row < board.size().rows(); row++) {
            if (gaps || row == 0) {
                lines.add(AttributedString.EMPTY);
            }
            for (int line = 0; line < tileHeight; line++) {
                lines.add(tiles(board, row, line == tileHeight / 2));
            }
        }
        return lines;
    }

    private static AttributedString tiles(Board board, int row, boolean numbered) {
        int width = cellWidth(board);
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (int column = 0; column < board.size().columns(); column++) {
            int step = Math.min(board.exponent(row, column), RAMP.length - 1);
            String face = numbered ? cell(board.value(row, column), width) : " ".repeat(width);
            line.append(column == 0 ? "" : " ")
                    .append(" " + face + " ", Swatch.on(RAMP[step], step >= 4 && step % 2 == 0));
        }
        return line.toAttributedString();
    }

    private static int cellWidth(Board board) {
        return Math.max(DIGITS, Long.toString(board.largestTile()).length());
    }

    private static String cell(long value, int width) {
        String text = value == 0 ? "." : Long.toString(value);
        return " ".repeat(width - text.length()) + text;
    }
}
