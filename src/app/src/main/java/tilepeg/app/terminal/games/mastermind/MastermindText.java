package tilepeg.app.terminal.games.mastermind;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import tilepeg.app.games.mastermind.GuessEntry;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.terminal.Swatch;
import tilepeg.app.terminal.TextGame;
import tilepeg.app.terminal.TextInput;
import tilepeg.app.text.Words;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;

/** Mastermind as text: through a pipe a line is a guess, and in a terminal the row is typed peg by peg. */
public final class MastermindText implements TextGame {
    /** The window's pegs, from colour 1. The odd ones are dark. */
    private static final int[] PEGS = {160, 220, 26, 114, 92, 215, 30, 218, 94, 153};

    private static final int FEWEST_ROWS = 4;

    private final Session<Mastermind, Code> session;
    private final GuessEntry entry;
    private final Supplier<Totals> records;

    public MastermindText(Session<Mastermind, Code> session, Supplier<Totals> records) {
        this.session = session;
        this.records = records;
        entry = new GuessEntry(session, () -> {});
    }

    @Override
    public Session<Mastermind, Code> session() {
        return session;
    }

    @Override
    public Keymap<Mastermind, Code> keymap(MoveKeys chosen) {
        return entry.keymap();
    }

    @Override
    public boolean playFrom(TextInput input) throws IOException {
        try {
            Optional<String> line = input.line().map(String::strip);
            while (line.filter(String::isEmpty).isPresent()) {
                line = input.line().map(String::strip);
            }
            line.ifPresent(entry::typeLine);
            return line.isPresent();
        } catch (BadInputException tooLong) {
            entry.row().refuse(tooLong);
            return true;
        }
    }

    @Override
    public List<String> plainBoard() {
        List<String> rows = new ArrayList<>();
        for (Clue clue : session.position().clues()) {
            rows.add(number(rows.size()) + clue.guess() + "  " + clue.feedback().black() + " black, "
                    + clue.feedback().white() + " white");
        }
        return rows;
    }

    @Override
    public List<List<AttributedString>> pictures() {
        Totals totals = records.get();
        int guesses = session.position().rules().guesses();
        List<List<AttributedString>> pictures = new ArrayList<>(List.of(picture(totals, true, guesses)));
        for (int rows = guesses; rows >= Math.min(guesses, FEWEST_ROWS); rows--) {
            pictures.add(picture(totals, false, rows));
        }
        return pictures;
    }

    @Override
    public String remark() {
        Mastermind now = session.position();
        if (now.isOver()) {
            return Words.of(
                    now.isWon() ? "terminal.mastermind.won" : "terminal.mastermind.lost",
                    MastermindPhrases.verdict(now),
                    MastermindPhrases.result(now),
                    SessionActions.RESTART.keyName());
        }
        return entry.row().refusal().map(Words::sentence).orElse(Words.of(MastermindPhrases.goal(now.rules())));
    }

    @Override
    public String keys(MoveKeys chosen) {
        return Words.of(
                "terminal.mastermind.keys",
                MastermindKeys.SUBMIT.keyName(),
                MastermindKeys.TAKE_OUT.keyName(),
                SessionActions.RESTART.keyName(),
                chosen.quit().keyName());
    }

    /** With fewer rows than guesses, they scroll so that the one being filled is in view. */
    private List<AttributedString> picture(Totals totals, boolean gaps, int rows) {
        Mastermind now = session.position();
        List<AttributedString> lines = new ArrayList<>();
        lines.add(new AttributedStringBuilder()
                .append(Words.of(MastermindDefinition.GAME.title()), AttributedStyle.BOLD)
                .append("  " + Words.of("terminal.mastermind.figures", totals.won(), totals.lost()))
                .toAttributedString());
        AttributedStringBuilder secret = new AttributedStringBuilder().append("    ");
        now.secret().colours().forEach(colour -> peg(secret, now.isOver() ? colour : Draft.EMPTY, " ? "));
        addGap(lines, gaps);
        lines.add(secret.append(" " + Words.of("mastermind.left", now.guessesLeft()))
                .toAttributedString());
        int first = Math.max(0, Math.min(now.moves() + 1, now.rules().guesses()) - rows);
        for (int row = first; row < first + rows; row++) {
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
            return line.append(" " + Words.of(MastermindPhrases.feedback(clue.feedback())))
                    .toAttributedString();
        }
        boolean current = row == now.moves() && !now.isOver();
        Draft draft = entry.row().draft();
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
                        .repeat(1
                                + new AttributedString(Words.of(MastermindPhrases.feedback(Feedback.NONE)))
                                        .columnLength()))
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
