package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.Twenty48Keys;
import tilepeg.app.input.Key;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.input.SessionActions;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Question;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Session;
import tilepeg.app.session.Stopwatch;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.definition.Totals;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;

/** Which game a player gets, and that choosing one gives up no other. */
class GameInProgressTest extends LibraryTest {
    private SavedSessions sessions;
    private SavedSession<Twenty48, Direction> saved;
    private Session<Twenty48, Direction> session;

    private void start(Clock clock) {
        Library library = new Library(data, Duration.ZERO, clock, Sessions.GAMES);
        sessions = new SavedSessions(
                library, Runnable::run, Seeds.startingWith(1), new Console(line -> {}, false), Stopwatch::none);
        saved = sessions.of(Twenty48Definition.GAME);
        session = saved.session();
    }

    @BeforeEach
    void start() {
        start(Clock.systemUTC());
    }

    @AfterEach
    void close() {
        sessions.library().close();
    }

    private void type(String keys) {
        keys.chars()
                .mapToObj(Key::typing)
                .forEach(key -> new Twenty48Keys(MoveKeys.WASD).keymap(session).type(key, SessionActions.QUIT));
    }

    private void choose(int size) {
        session.send(saved.switching(seed -> Twenty48.start(seed, size)));
    }

    @Test
    void theGameLastPlayedIsResumedThoughTheClockWentBack() {
        play("asd", "2");
        start(Clock.offset(Clock.systemUTC(), Duration.ofHours(-1)));
        choose(5);
        type("as");

        assertThat(Run.in(data, "2048", "--text").out()).startsWith("resumed: seed=1 size=5");
    }

    @Test
    void eachSetupKeepsItsOwnGameEvenWhileTheLibraryIsLocked() throws SQLException {
        choose(4);
        type("a");
        try (Connection lock = outsider()) {
            lock.createStatement().execute("BEGIN EXCLUSIVE");
            type("sd");
            Twenty48 left = session.position();
            choose(5);
            type("as");
            choose(4);
            assertThat(session.position()).isSameAs(left);
            type("w");
        }
        close();

        assertThat(entries())
                .extracting(Entry::setupName, Entry::status, Entry::moves)
                .containsExactly(tuple("5x5", Status.PLAYING, 2), tuple("4x4", Status.PLAYING, 4));
    }

    @Test
    void choosingTheSetupInPlayAsksToRestart() {
        choose(4);
        type("a");
        choose(4);

        assertThat(session.question()).contains(Question.RESTART);
    }

    @Test
    void aRecordThatWasUndoneWhileTheLibraryWasLockedStands() throws SQLException {
        choose(8);
        long best;
        try (Connection lock = outsider()) {
            lock.createStatement().execute("BEGIN EXCLUSIVE");
            type("asdw".repeat(25));
            best = session.position().score();
            session.send(new Command.Seek<>(1));
            assertThat(sessions.library()
                            .records(Twenty48Definition.GAME)
                            .of("8x8")
                            .unassisted()
                            .best("score"))
                    .isEqualTo(best);
        }
        close();

        assertThat(Run.in(data, "stats").out()).contains("unassisted: 0 played, 0 won, best score " + best + ",");
    }

    @Test
    void aWinThatWasUnaidedStaysSoAfterAHint() {
        session.send(new Command.Begin<>(
                Game.begin(Twenty48.start(1, Board.parse("1024 1024 ./. . ./. . .")), new Purpose.Play())));
        type("a");
        session.send(new Command.TakeHelp<>());
        type("sdws");

        Records records = sessions.library().records(Twenty48Definition.GAME).overall();
        assertThat(records.unassisted()).isEqualTo(new Totals(1, 1, 0, Map.of("score", 2048L, "tile", 2048L)));
        assertThat(records.all().played() + records.all().won()).isEqualTo(2);
    }

    @Test
    void aGameThatAnotherCopyPlayedOnIsContinuedFromWhereThatLeftIt() {
        choose(8);
        type("asdw");
        Run.fed("asdw", data, "2048", "--text");
        assertThat(saved.offer().history().cursor()).isEqualTo(8);

        saved.resuming(1).ifPresent(session::send);
        type("a");

        assertThat(entries()).extracting(Entry::moves).containsExactly(9);
    }

    @Test
    void aFinishedGameStaysOnTheBoardUntilThePlayerAsksToPlay() {
        Run.fed("asdw".repeat(100), data, "2048", "--text", "--seed", "1", "--size", "3");
        saved.resuming(1).ifPresent(session::send);
        assertThat(saved.returning()).isEmpty();

        saved.opening().ifPresent(session::send);

        assertThat(session.game().isEmpty()).isTrue();
        assertThat(session.position().board().size()).isEqualTo(Size.square(3));
    }

    @Test
    void aReviewByAnotherCopyIsHelpFromThenOn() {
        session.send(new Command.Begin<>(Game.begin(Twenty48.start(42, 5), new Purpose.Play())));
        type("asdw");
        long unaided = session.position().score();
        Run.in(data, "review");
        type("asdw".repeat(5));

        assertThat(entries()).extracting(Entry::assisted).containsExactly(true);
        assertThat(sessions.library()
                        .records(Twenty48Definition.GAME)
                        .overall()
                        .unassisted()
                        .best("score"))
                .isEqualTo(unaided);
    }

    @Test
    void aGameThatWasGivenUpAndReviewedIsAssistedOnceItIsTakenUp() {
        Run.fed("asdry", data, "2048", "--text", "--seed", "42", "--size", "5");
        Run.in(data, "review", "1");
        assertThat(entries()).noneMatch(Entry::assisted);

        saved.resuming(1).ifPresent(session::send);

        assertThat(session.game().assisted()).isTrue();
    }

    @Test
    void aReviewThatThePlayerNeverSawIsNoHelpToAGameThatIsTakenUp() {
        Run.fed("asdry", data, "2048", "--text", "--seed", "42", "--size", "5");
        DrillBook book = sessions.library().drills(Twenty48Definition.GAME);
        assertThat(book.store(book.unreviewed(1).get(0), 1, OptionalDouble.of(80), Optional.empty(), List.of()))
                .isTrue();

        saved.resuming(1).ifPresent(session::send);

        assertThat(session.game().assisted()).isFalse();
    }
}
