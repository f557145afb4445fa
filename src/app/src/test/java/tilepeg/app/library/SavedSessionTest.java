package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Session;
import tilepeg.app.session.Stopwatch;
import tilepeg.app.session.definition.Console;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class SavedSessionTest {
    private final List<String> lines = new ArrayList<>();
    private SavedSessions sessions;

    @BeforeEach
    void open(@TempDir Path data) {
        sessions = Sessions.in(data, Runnable::run, lines::add);
    }

    @AfterEach
    void close() {
        sessions.library().close();
    }

    private Session<Twenty48, Direction> another(Purpose purpose, Consumer<String> console) {
        Session<Twenty48, Direction> session = new SavedSession<>(
                        sessions.library(),
                        Runnable::run,
                        Twenty48Definition.GAME,
                        Seeds.startingWith(1),
                        new Console(console, false),
                        Stopwatch.none())
                .session();
        session.send(new Command.Begin<>(Game.begin(Twenty48.start(42, 4), purpose)));
        return session;
    }

    private List<Entry> entries() {
        return sessions.library().catalogue().entries();
    }

    @Test
    void twoSessionsOfOneGameAreOpenAtOnceAndEachKeepsItsOwn() {
        Session<Twenty48, Direction> played = another(new Purpose.Play(), lines::add);
        Session<Twenty48, Direction> practised = another(new Purpose.Practice(), line -> {});

        played.send(new Command.Play<>(Direction.LEFT));
        practised.send(new Command.Play<>(Direction.LEFT));
        played.send(new Command.Play<>(Direction.DOWN));
        practised.send(new Command.Undo<>());

        assertThat(entries())
                .extracting(Entry::purpose, Entry::moves, Entry::assisted)
                .containsExactly(tuple(new Purpose.Practice(), 0, true), tuple(new Purpose.Play(), 2, false));
        assertThat(lines).hasSize(3);
    }

    @Test
    void aSandboxLeavesNothingInTheLibrary() {
        another(new Purpose.Sandbox(), lines::add).send(new Command.Play<>(Direction.LEFT));

        assertThat(lines).hasSize(2);
        assertThat(entries()).isEmpty();
    }

    @Test
    void aMoveIsInTheLibraryBeforeItsLineIsPrinted() {
        List<Integer> storedAtEachLine = new ArrayList<>();

        another(
                        new Purpose.Play(),
                        line -> storedAtEachLine.add(entries().get(0).moves()))
                .send(new Command.Play<>(Direction.LEFT));

        assertThat(storedAtEachLine).containsExactly(0, 1);
    }
}
