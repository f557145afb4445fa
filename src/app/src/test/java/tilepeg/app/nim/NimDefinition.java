package tilepeg.app.nim;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import tilepeg.app.input.Action;
import tilepeg.app.input.SessionActions;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.Phrase;

/** The definition of Nim. A real game would take its words from the bundle. */
public final class NimDefinition implements GameDefinition<Nim, Integer>, GameCodec<Nim, Integer> {
    public static final NimDefinition GAME = new NimDefinition();

    static Keymap<Nim, Integer> keymap(Session<Nim, Integer> session) {
        Keymap<Nim, Integer> keymap = new Keymap<>(session).with(SessionActions.UNDO, new Command.Undo<>());
        IntStream.rangeClosed(1, 3)
                .forEach(taken -> keymap.with(Action.of("take", Integer.toString(taken)), new Command.Play<>(taken)));
        return keymap;
    }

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
    public long score(Nim position) {
        return position.moves();
    }

    @Override
    public Phrase scoreInWords(long score) {
        return Messages.verbatim(score + " turns");
    }

    @Override
    public Phrase phrase(String key, Object... arguments) {
        return Messages.verbatim(key);
    }

    @Override
    public List<Long> numbers(Nim start) {
        return List.of((long) start.sticks());
    }

    @Override
    public Nim start(List<Long> numbers) {
        return new Nim(numbers.get(0).intValue(), 0);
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
