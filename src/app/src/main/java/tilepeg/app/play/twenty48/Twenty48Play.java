package tilepeg.app.play.twenty48;

import java.util.Optional;
import tilepeg.app.play.Console;
import tilepeg.app.play.Key;
import tilepeg.app.play.Play;
import tilepeg.app.play.Question;
import tilepeg.app.play.Seeds;
import tilepeg.app.storage.Library;
import tilepeg.app.storage.twenty48.Twenty48Kind;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** A game of 2048 in progress. Every key that it is given prints exactly one line that starts with {@code key=}. */
public final class Twenty48Play extends Play<Twenty48, Direction> {
    private final Twenty48Mentor mentor = new Twenty48Mentor();

    /** An undo can take a win back, but it is announced only once. */
    private boolean winAnnounced;

    public Twenty48Play(Library library, Console console, Seeds seeds) {
        super(Twenty48Kind.KIND, library, console, seeds);
    }

    @Override
    public Twenty48Mentor reviewer() {
        return mentor;
    }

    @Override
    public boolean press(Key key) {
        switch (key.name()) {
            case "A", "Left" -> move(key, Direction.LEFT);
            case "D", "Right" -> move(key, Direction.RIGHT);
            case "W", "Up" -> move(key, Direction.UP);
            case "S", "Down" -> move(key, Direction.DOWN);
            // A terminal keeps Ctrl+Z for itself, and so has Ctrl+U and Ctrl+R.
            case "Ctrl+Z", "Ctrl+U" -> undo(key);
            case "Ctrl+Y", "Ctrl+Shift+Z", "Ctrl+R" -> redo(key);
            case "R" -> restart(key);
            case "Q" -> prompt().ask(key, Question.QUIT);
            default -> {
                return false;
            }
        }
        return true;
    }

    public void move(Key key, Direction direction) {
        if (prompt().isOpen()) {
            // A drag that began before the question opened.
            ignore(key);
            return;
        }
        Twenty48 before = position();
        if (!before.board().canSlide(direction)) {
            reportKey(key, "move=" + direction.word() + " " + standing());
            watcher().refused(direction);
            return;
        }
        saved().play(direction);
        print("key=" + key.name() + " valid=yes move=" + direction.word() + " " + standing());
        moved(before, direction);
    }

    public void undo(Key key) {
        Optional<Direction> last = game().history().lastMove();
        last.ifPresent(move -> moveCursor(-1));
        reportAction(key, "undo");
        last.ifPresent(move -> watcher().undone(position(), move));
    }

    public void redo(Key key) {
        Twenty48 before = position();
        Optional<Direction> next = game().history().nextMove();
        next.ifPresent(move -> moveCursor(1));
        reportAction(key, "redo");
        next.ifPresent(move -> moved(before, move));
    }

    private void moveCursor(int step) {
        saved().change(game ->
                game.with(game.history().at(game.history().cursor() + step)).asAssisted());
    }

    private void moved(Twenty48 before, Direction direction) {
        if (!winAnnounced && position().isWon()) {
            winAnnounced = true;
            print("reached " + Twenty48.GOAL + ": " + standing());
        }
        reportIfOver();
        watcher().played(before, direction);
    }

    @Override
    public void restart(Key key) {
        restart(key, position().board().size());
    }

    public void restart(Key key, int size) {
        askRestart(key, seed -> Twenty48.start(seed, size));
    }

    @Override
    public void ignore(Key key) {
        reportKey(key, "ignored");
    }

    @Override
    public void reportAction(Key key, String action) {
        reportKey(key, "action=" + action + " " + standing());
    }

    @Override
    protected Twenty48 usualStart(long seed) {
        return Twenty48.start(seed, Board.CLASSIC_SIZE);
    }

    @Override
    protected void announce(boolean resumed) {
        String setup =
                "seed=" + position().seed() + " size=" + position().board().size();
        print(resumed ? "resumed: " + setup + " " + standing() : "new game: " + setup);
        winAnnounced = game().history().at(game().history().length()).position().isWon();
        reportIfOver();
    }

    @Override
    protected void reportKey(Key key, String effect) {
        print("key=" + key.name() + " valid=no " + effect);
    }

    @Override
    protected void reportLeaving(Question question) {
        print(question.word() + ": " + standing());
    }

    private void reportIfOver() {
        if (position().isOver()) {
            print("game over: " + standing());
        }
    }

    private String standing() {
        Twenty48 now = position();
        return "max=" + now.board().largestTile() + " moves=" + now.moves() + " score=" + now.score();
    }
}
