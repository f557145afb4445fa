package tilepeg.app.nim;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.app.desktop.work.Outcome;
import tilepeg.app.learn.Exercise;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.History;

/** A heap to be played out with the best moves: an exercise of several moves. */
record NimExercise(History<Nim, Integer> start) implements Exercise<Nim, Integer> {
    @Override
    public Comment goal() {
        return say("Play it out");
    }

    @Override
    public Judgement judge(History<Nim, Integer> line, Integer move) {
        if (move != line.position().best()) {
            return new Judgement(Outcome.WRONG, say("Count again"));
        }
        return line.position().after(move).isOver()
                ? new Judgement(Outcome.SOLVED, say("Cleared"))
                : new Judgement(Outcome.GO_ON, say("Go on"));
    }

    @Override
    public Solution<Integer> solve(History<Nim, Integer> line, Optional<Integer> tried) {
        List<Integer> moves = Stream.iterate(line.position(), heap -> !heap.isOver(), heap -> heap.after(heap.best()))
                .map(Nim::best)
                .toList();
        return new Solution<>(moves, Messages.verbatim("Like this"), Optional.empty());
    }

    private static Comment say(String text) {
        return new Comment(Messages.verbatim("Nim"), Messages.verbatim(text));
    }
}
