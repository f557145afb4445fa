package tilepeg.app.cli.nim;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tilepeg.app.session.Event;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.session.json.Fields;
import tilepeg.app.session.json.Json;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;

/** The definition of Nim. A real game would take its words from the bundle. */
public final class NimDefinition implements GameDefinition<Nim, Integer>, GameCodec<Nim, Integer> {
    public static final NimDefinition GAME = new NimDefinition();

    @Override
    public String name() {
        return "nim";
    }

    @Override
    public Phrase title() {
        return Messages.verbatim("Nim");
    }

    @Override
    public Nim usualStart(long seed) {
        return new Nim(7, 0);
    }

    @Override
    public Nim startLike(Nim position, long seed) {
        return usualStart(seed);
    }

    @Override
    public boolean allowsUndo() {
        return true;
    }

    @Override
    public boolean asksBeforeRestart(Nim position) {
        return !position.isOver();
    }

    @Override
    public String setupName(Nim position) {
        return "heap";
    }

    @Override
    public Phrase setupLabel(String setupName) {
        return Messages.verbatim("one heap");
    }

    @Override
    public Status statusIfGivenUp() {
        return Status.LOST;
    }

    @Override
    public Map<String, Long> measures(Nim position) {
        return Map.of("turns", (long) position.moves());
    }

    @Override
    public Map<String, Long> statistics(Totals totals) {
        return Map.of("longest", totals.best("turns"));
    }

    @Override
    public Phrase statisticsInWords(Totals totals) {
        return Messages.verbatim(totals.won() + " won");
    }

    @Override
    public Consumer<Event<Nim, Integer>> consoleLines(Console console) {
        return event -> console.print(event.getClass().getSimpleName() + " sticks="
                + event.game().position().sticks());
    }

    @Override
    public Reviewer<Nim, Integer> newReviewer() {
        return (game, progress) -> {
            throw new BadInputException("verbatim", "Nim has no coach");
        };
    }

    @Override
    public GameCodec<Nim, Integer> codec() {
        return this;
    }

    @Override
    public Map<String, Object> setup(Nim start) {
        return Json.object("sticks", start.sticks());
    }

    @Override
    public Nim start(Fields setup) {
        return new Nim(setup.count("sticks"), 0);
    }

    @Override
    public String write(Integer move) {
        return move.toString();
    }

    @Override
    public Integer read(Nim position, String move) {
        return List.of("1", "2", "3").indexOf(move) + 1;
    }
}
