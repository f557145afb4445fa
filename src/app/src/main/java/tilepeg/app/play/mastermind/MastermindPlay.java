package tilepeg.app.play.mastermind;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tilepeg.app.play.Console;
import tilepeg.app.play.Key;
import tilepeg.app.play.Play;
import tilepeg.app.play.Question;
import tilepeg.app.play.Seeds;
import tilepeg.app.storage.Library;
import tilepeg.app.storage.mastermind.MastermindKind;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** A game of Mastermind in progress. */
public final class MastermindPlay extends Play<Mastermind, Code> {
    private final RowEditor row = new RowEditor(this::print, () -> watcher().touched());
    private final MastermindMentor mentor = new MastermindMentor();
    private boolean printsSecret = true;

    /** The earlier row that Up and Down last copied; one past the last while they have copied none. */
    private int copiedRow;

    public MastermindPlay(Library library, Console console, Seeds seeds) {
        super(MastermindKind.KIND, library, console, seeds);
    }

    /** Sets whether each game's secret is printed at its start. */
    public void printSecrets(boolean prints) {
        printsSecret = prints;
    }

    @Override
    public MastermindMentor reviewer() {
        return mentor;
    }

    /** The first earlier row, counted from 0, whose feedback rules the filled row out. */
    public OptionalInt contradictedRow() {
        List<Clue> clues = position().clues();
        Optional<Code> code = row.draft().code();
        return IntStream.range(0, clues.size())
                .filter(index -> code.isPresent() && !clues.get(index).admits(code.get()))
                .findFirst();
    }

    public RowEditor row() {
        return row;
    }

    @Override
    public boolean press(Key key) {
        switch (key.name()) {
            case "R" -> restart(key);
            case "Q" -> prompt().ask(key, Question.QUIT);
            default -> {
                return !position().isOver() && pressInRow(key);
            }
        }
        return true;
    }

    private boolean pressInRow(Key key) {
        switch (key.name()) {
            case "Enter" -> submit();
            case "Up" -> copy(copiedRow - 1);
            case "Down" -> copy(copiedRow + 1);
            default -> {
                return row.press(key);
            }
        }
        return true;
    }

    /** Fills the row with an earlier guess, counted from zero, if there is such a guess. */
    public void copy(int index) {
        if (index >= 0 && index < position().moves() && !position().isOver()) {
            copiedRow = index;
            row.fill(position().clues().get(index).guess());
        }
    }

    /** Submits the row. */
    public void submit() {
        guess(row::code);
    }

    /** Takes a whole line: a guess, or one of the letters that restart, quit and answer. */
    public void typeLine(String line) {
        Key key = new Key(line.length() == 1 ? Key.typing(line.charAt(0)).name() : "");
        if (prompt().isOpen() || key.name().equals("R") || key.name().equals("Q")) {
            type(key);
        } else {
            guess(() -> position().rules().parse(line));
        }
    }

    @Override
    public void restart(Key key) {
        restart(key, position().rules());
    }

    /** Asks first only if there is something to lose. */
    public void restart(Key key, Rules rules) {
        if (position().moves() > 0 && !position().isOver()) {
            askRestart(key, seed -> Mastermind.start(seed, rules));
        } else {
            replace(seed -> Mastermind.start(seed, rules));
        }
    }

    private void guess(Supplier<Code> input) {
        Mastermind before = position();
        Code guess;
        try {
            if (before.isOver()) {
                throw new BadInputException("the game is over: r starts the next one");
            }
            guess = input.get();
        } catch (BadInputException cause) {
            row.refuse(cause);
            return;
        }
        saved().play(guess);
        Mastermind now = position();
        Feedback feedback = now.lastClue().orElseThrow().feedback();
        print("guess=" + guess + " black=" + feedback.black() + " white=" + feedback.white() + " " + turn());
        if (now.isWon()) {
            print("won: guesses=" + now.moves() + " secret=" + now.secret());
        } else if (now.isOver()) {
            reportLoss();
        }
        clearRow();
        watcher().played(before, guess);
    }

    @Override
    protected Mastermind usualStart(long seed) {
        return Mastermind.start(seed, Rules.CLASSIC);
    }

    @Override
    protected void announce(boolean resumed) {
        Rules rules = position().rules();
        clearRow();
        print((resumed ? "resumed" : "new game") + ": seed=" + position().seed() + " pegs=" + rules.pegs() + " colours="
                + rules.colours() + " guesses=" + rules.guesses() + (rules.repeats() ? "" : " repeats=no"));
        if (printsSecret) {
            print("secret=" + position().secret());
        }
    }

    @Override
    protected void reportKey(Key key, String effect) {
        print(effect);
    }

    @Override
    protected void reportLeaving(Question question) {
        if (question == Question.RESTART) {
            reportLoss();
        } else {
            print("quit: " + turn());
        }
    }

    private void reportLoss() {
        print("lost: secret=" + position().secret());
    }

    private void clearRow() {
        row.reset(position().rules());
        copiedRow = position().moves();
    }

    private String turn() {
        return "turn=" + position().moves() + "/" + position().rules().guesses();
    }
}
