package tilepeg.app.play.twenty48;

import tilepeg.app.play.Console;
import tilepeg.app.play.Key;
import tilepeg.app.play.Prompt;
import tilepeg.app.play.Question;
import tilepeg.app.play.Seeds;
import tilepeg.app.play.Watcher;
import tilepeg.engine.game.History;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** A game of 2048 in progress. Every key that it is given prints exactly one line that starts with {@code key=}. */
public final class Twenty48Play {
    private final Console console;
    private final Seeds seeds;
    private final Prompt prompt = new Prompt(this::report, this::confirmed);
    private Watcher<Twenty48, Direction> watcher = new Watcher<>() {};
    private History<Twenty48, Direction> history;
    private int nextSize;

    public Twenty48Play(Console console, Seeds seeds, Twenty48 start) {
        this.console = console;
        this.seeds = seeds;
        begin(start);
    }

    public Twenty48 position() {
        return history.position();
    }

    public Prompt prompt() {
        return prompt;
    }

    public void watch(Watcher<Twenty48, Direction> newWatcher) {
        watcher = newWatcher;
        watcher.show(position());
    }

    /** Acts on a key. False if the game has no use for it, in which case nothing has been printed yet. */
    public boolean press(Key key) {
        switch (key.name()) {
            case "A", "Left" -> move(key, Direction.LEFT);
            case "D", "Right" -> move(key, Direction.RIGHT);
            case "W", "Up" -> move(key, Direction.UP);
            case "S", "Down" -> move(key, Direction.DOWN);
            case "R" -> askRestart(key, position().board().size());
            case "Q" -> prompt.ask(key, Question.QUIT);
            default -> {
                return false;
            }
        }
        return true;
    }

    public void ignore(Key key) {
        report(key, "ignored");
    }

    /** Prints the line of a key that did something other than a move. */
    public void reportAction(Key key, String action) {
        report(key, "action=" + action + " " + standing());
    }

    public void move(Key key, Direction direction) {
        Twenty48 before = position();
        if (!before.board().canSlide(direction)) {
            report(key, "move=" + direction.word() + " " + standing());
            watcher.refused(direction);
            return;
        }
        history = history.play(direction);
        console.print("key=" + key.name() + " valid=yes move=" + direction.word() + " " + standing());
        if (!before.isWon() && position().isWon()) {
            console.print("reached " + Twenty48.GOAL + ": " + standing());
        }
        reportIfOver();
        watcher.played(before, direction);
    }

    public void askRestart(Key key, int size) {
        nextSize = size;
        prompt.ask(key, Question.RESTART);
    }

    private void confirmed(Question question) {
        console.print(question.word() + ": " + standing());
        if (question == Question.RESTART) {
            begin(Twenty48.start(seeds.next(), nextSize));
        }
    }

    private void begin(Twenty48 start) {
        history = History.from(start);
        console.print(
                "new game: seed=" + start.seed() + " size=" + start.board().size());
        reportIfOver();
        watcher.show(start);
    }

    private void reportIfOver() {
        if (position().isOver()) {
            console.print("game over: " + standing());
        }
    }

    private void report(Key key, String effect) {
        console.print("key=" + key.name() + " valid=no " + effect);
    }

    private String standing() {
        Twenty48 now = position();
        return "max=" + now.board().largestTile() + " moves=" + now.moves() + " score=" + now.score();
    }
}
