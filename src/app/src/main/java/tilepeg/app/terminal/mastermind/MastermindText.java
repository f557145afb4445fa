package tilepeg.app.terminal.mastermind;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import tilepeg.app.play.Words;
import tilepeg.app.play.mastermind.Draft;
import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.play.mastermind.MastermindWords;
import tilepeg.app.storage.Totals;
import tilepeg.app.terminal.Swatch;
import tilepeg.app.terminal.TextGame;
import tilepeg.app.terminal.TextInput;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;

/** Mastermind as text: through a pipe a line is a guess, and in a terminal the row is typed peg by peg. */
public final class MastermindText implements TextGame {
    /** The window's pegs, from colour 1. The odd ones are dark. */
    private static final int[] PEGS = {160, 220, 26, 114, 92, 215, 30, 218, 94, 153};

    private final MastermindPlay play;

    public MastermindText(MastermindPlay play) {
        this.play = play;
    }

    @Override
    public MastermindPlay play() {
        return play;
    }

    @Override
    public boolean playFrom(TextInput input) throws IOException {
        try {
            Optional<String> line = input.line();
            while (line.filter(String::isEmpty).isPresent()) {
                line = input.line();
            }
            line.ifPresent(play::typeLine);
            return line.isPresent();
        } catch (BadInputException tooLong) {
            play.row().refuse(tooLong);
            return true;
        }
    }

    @Override
    public List<String> plainBoard() {
        List<String> rows = new ArrayList<>();
        for (Clue clue : play.position().clues()) {
            rows.add(number(rows.size()) + clue.guess() + "  " + MastermindWords.feedback(clue.feedback()));
        }
        return rows;
    }

    @Override
    public List<List<AttributedString>> pictures() {
        Totals totals = play.records().all();
        return List.of(picture(totals, true), picture(totals, false));
    }

    @Override
    public String remark() {
        Mastermind now = play.position();
        if (now.isOver()) {
            return MastermindWords.verdict(now) + (now.isWon() ? " " : ". ") + MastermindWords.result(now)
                    + " R plays again.";
        }
        return play.row().refusal().map(Words::sentence).orElse(MastermindWords.goal(now.rules()));
    }

    @Override
    public String keys() {
        return "Digits place pegs, Enter submits, Backspace takes one out, R restarts, Q quits";
    }

    private List<AttributedString> picture(Totals totals, boolean gaps) {
        Mastermind now = play.position();
        List<AttributedString> lines = new ArrayList<>();
        lines.add(new AttributedStringBuilder()
                .append("Mastermind", AttributedStyle.BOLD)
                .append("  won " + totals.won() + "  lost " + totals.lost())
                .toAttributedString());
        AttributedStringBuilder secret = new AttributedStringBuilder().append("    ");
        now.secret().colours().forEach(colour -> peg(secret, now.isOver() ? colour : Draft.EMPTY, " ? "));
        addGap(lines, gaps);
        lines.add(secret.append(" " + now.guessesLeft() + " left").toAttributedString());
        for (int row = 0; row < now.rules().guesses(); row++) {
            addGap(lines, gaps);
            lines.add(row(now, row));
        }
        AttributedStringBuilder palette = new AttributedStringBuilder();
        IntStream.rangeClosed(1, now.rules().colours()).forEach(colour -> peg(palette, colour, ""));
        lines.add(AttributedString.EMPTY);
        lines.add(palette.toAttributedString());
        return lines;
    }

    private static void addGap(List<AttributedString> lines, boolean gaps) {
        if (gaps) {
            lines.add(AttributedString.EMPTY);
        }
    }

    private AttributedString row(Mastermind now, int row) {
        AttributedStringBuilder line = new AttributedStringBuilder().append(number(row));
        if (row < now.moves()) {
            Clue clue = now.clues().get(row);
            clue.guess().colours().forEach(colour -> peg(line, colour, ""));
            return line.append(" " + MastermindWords.feedback(clue.feedback())).toAttributedString();
        }
        boolean current = row == now.moves() && !now.isOver();
        Draft draft = play.row().draft();
        for (int hole = 0; hole < now.rules().pegs(); hole++) {
            int colour = current ? draft.holes().get(hole) : Draft.EMPTY;
            if (current && hole == draft.chosen()) {
                line.append("[" + (colour == Draft.EMPTY ? '_' : Code.digitOf(colour)) + "] ", AttributedStyle.BOLD);
            } else {
                peg(line, colour, current ? " _ " : " . ");
            }
        }
        // As wide as a row with feedback, so that the size which the game needs does not grow in play.
        return line.append(" "
                        .repeat(1 + MastermindWords.feedback(new Feedback(0, 0)).length()))
                .toAttributedString();
    }

    private static void peg(AttributedStringBuilder line, int colour, String empty) {
        if (colour == Draft.EMPTY) {
            line.append(empty);
        } else {
            line.append(" " + Code.digitOf(colour) + " ", Swatch.on(PEGS[colour - 1], colour % 2 == 1));
        }
        line.append(" ");
    }

    private static String number(int row) {
        return (row < 9 ? " " : "") + (row + 1) + "  ";
    }
}
