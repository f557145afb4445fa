package tilepeg.app.nim;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Rivals;
import tilepeg.app.learn.Task;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;

/** Nim's coach. Its one theme is to leave a multiple of four. */
public final class NimCoach implements Coach<Nim, Integer, NimReport> {
    @Override
    public GameDefinition<Nim, Integer> definition() {
        return NimDefinition.GAME;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public NimReport review(History<Nim, Integer> game, DoubleConsumer progress) {
        return NimReport.of(game);
    }

    @Override
    public String written(Nim position) {
        return Integer.toString(position.sticks());
    }

    @Override
    public Optional<Exercise<Nim, Integer>> exercise(Task task) {
        int sticks = Integer.parseInt(task.position());
        return Optional.of(new NimExercise(History.from(new Nim(sticks, 0))));
    }

    @Override
    public Rivals rivals(History<Nim, Integer> game, Optional<String> level) {
        return new Rivals(Messages.verbatim("The coach always wins."), List.of());
    }

    @Override
    public Phrase title(String theme) {
        return Messages.verbatim("Not counting in fours");
    }

    @Override
    public Phrase lesson(String theme) {
        return Messages.verbatim("leave a multiple of four");
    }
}
