package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.library.database.Siblings;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.Command;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Session;
import tilepeg.app.session.Stopwatch;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.Status;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** Random play, with locks, kills, restores and a clock that jumps, after which the library must equal a plain model at each reopening. */
@Tag("long")
class AgainstAModelTest extends LibraryTest {
    private static final int STEPS = 6000;

    /** By their seeds, with the one last played last. */
    private final Map<Long, PlainGame> model = new LinkedHashMap<>();

    private Random random;
    private Library library;
    private SavedSession<Twenty48, Direction> saved;
    private Session<Twenty48, Direction> session;
    private PlainGame game;
    private Connection lock;
    private Map<Long, PlainGame> backedUp;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theLibraryAndTheRecordsEqualTheModel(long seed) throws Exception {
        random = new Random(seed);
        open();
        Set<Status> seen = EnumSet.noneOf(Status.class);
        for (int step = 0; step < STEPS; step++) {
            act(random.nextInt(1000));
            assertThat(session.position().board())
                    .as("step %d", step)
                    .isEqualTo(game.position().board());
            seen.add(Twenty48Definition.GAME.statusOf(session.game()));
        }
        reopen();
        library.close();

        assertThat(seen).contains(Status.LOST);
        assertThat(model.values())
                .anyMatch(plain -> plain.lostUnaided && plain.assisted)
                .anyMatch(plain -> plain.givenUp);
    }

    private void act(int draw) throws Exception {
        if (draw < 930) {
            Direction move = Direction.values()[random.nextInt(4)];
            send(new Command.Play<>(move), game.play(move));
        } else if (draw < 942) {
            send(new Command.Undo<>(), game.step(-1));
        } else if (draw < 950) {
            send(new Command.Redo<>(), game.step(1));
        } else if (draw < 954) {
            send(new Command.TakeHelp<>(), game.takeHint());
        } else if (draw < 978) {
            choose(draw < 970 ? 3 : 4);
        } else if (draw < 982) {
            deleteOne();
        } else if (draw < 984) {
            backUp();
        } else if (draw < 985) {
            restore();
        } else if (draw < 987) {
            kill();
        } else if (draw < 995) {
            setLocked(lock == null);
            compareRecords();
        } else {
            reopen();
        }
    }

    private void send(Command<Twenty48, Direction> command, boolean changes) {
        session.send(command);
        if (changes) {
            touch();
        }
    }

    private void touch() {
        model.remove(game.start.seed());
        model.put(game.start.seed(), game);
    }

    private void choose(int size) {
        boolean restarts = size == game.size();
        session.send(saved.switching(seed -> Twenty48.start(seed, size)));
        if (restarts) {
            session.send(new Command.Answer<>(true));
            game.givenUp = !game.position().isOver();
        }
        follow(plain -> !restarts && plain.size() == size, restarts);
        touch();
    }

    /** Takes the latest of the fitting games in progress, or else the game with no move that the session has. */
    private void follow(Predicate<PlainGame> fits, boolean restarted) {
        game = model.values().stream()
                .filter(plain -> fits.test(plain) && plain.isInProgress())
                .reduce((earlier, later) -> later)
                .orElseGet(() -> {
                    assertThat(session.game().isEmpty()).isTrue();
                    return model.computeIfAbsent(
                            session.position().seed(), seed -> new PlainGame(session.position(), restarted));
                });
    }

    private void deleteOne() throws Exception {
        writeWhatIsHeld();
        List<Entry> entries = library.catalogue().entries();
        long id = entries.get(random.nextInt(entries.size())).id();
        PlainGame deleted = model.remove(library.catalogue()
                .load(Twenty48Definition.GAME, id)
                .game()
                .position()
                .seed());
        library.catalogue().delete(id);
        saved.forget(id);
        library.catalogue().purge(id);
        saved.returning().ifPresent(session::send);
        if (deleted == game) {
            follow(plain -> true, false);
        }
    }

    private void writeWhatIsHeld() throws Exception {
        setLocked(false);
        library.write(sql -> true);
    }

    private void backUp() throws Exception {
        writeWhatIsHeld();
        library.backups().backUp(elsewhere.resolve("backup.db"));
        backedUp = new LinkedHashMap<>();
        model.forEach((seed, plain) -> backedUp.put(seed, plain.copy()));
    }

    private void restore() throws Exception {
        if (backedUp != null) {
            writeWhatIsHeld();
            library.backups().restore(elsewhere.resolve("backup.db"));
            model.clear();
            backedUp.forEach((seed, plain) -> model.put(seed, plain.copy()));
            reopen();
        }
    }

    /** Goes on with the file and its log as they are now, with nothing that closing would have done. */
    private void kill() throws Exception {
        writeWhatIsHeld();
        Path left = Files.createTempDirectory(elsewhere, "killed");
        for (Path part : List.of(file(), Siblings.log(file()))) {
            Files.copy(part, left.resolve(part.getFileName()));
        }
        data = left;
        reopen();
    }

    private void setLocked(boolean locked) throws Exception {
        if (lock != null) {
            lock.close();
        }
        lock = locked ? outsider() : null;
        if (locked) {
            lock.createStatement().execute("BEGIN EXCLUSIVE");
        }
    }

    private void open() {
        library = new Library(
                data,
                Duration.ZERO,
                Clock.offset(Clock.systemUTC(), Duration.ofHours(random.nextInt(-99, 99))),
                Sessions.GAMES);
        saved = new SavedSession<>(
                library,
                Runnable::run,
                Twenty48Definition.GAME,
                Seeds.startingWith(random.nextLong()),
                new Console(line -> {}, false),
                Stopwatch.none());
        session = Sessions.opened(saved);
        follow(plain -> true, false);
    }

    private void reopen() throws Exception {
        setLocked(false);
        library.close();
        open();
        assertThat(library.catalogue().entries().stream()
                        .map(entry -> library.catalogue()
                                .load(Twenty48Definition.GAME, entry.id())
                                .game())
                        .filter(stored -> !stored.isEmpty())
                        .map(stored -> List.of(
                                stored.position().seed(),
                                stored.history().movesFrom(0),
                                stored.history().cursor(),
                                stored.assisted(),
                                stored.givenUp())))
                .containsExactlyInAnyOrderElementsOf(counted()
                        .map(plain ->
                                List.of(plain.start.seed(), plain.moves, plain.cursor, plain.assisted, plain.givenUp))
                        .toList());
        compareRecords();
    }

    private void compareRecords() {
        for (int size : List.of(3, 4)) {
            Records expected = counted()
                    .filter(plain -> plain.size() == size)
                    .map(PlainGame::records)
                    .reduce(Records.NONE, Records::plus);
            assertThat(figures(library.records(Twenty48Definition.GAME).of(size + "x" + size)))
                    .isEqualTo(figures(expected));
        }
    }

    private Stream<PlainGame> counted() {
        return model.values().stream().filter(plain -> !plain.moves.isEmpty());
    }

    private static List<List<Long>> figures(Records records) {
        return Stream.of(records.unassisted(), records.assisted())
                .map(totals -> List.of(totals.played(), totals.lost(), totals.best("score")))
                .toList();
    }
}
