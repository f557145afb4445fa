package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.app.cli.Run;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.session.Command;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Totals;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** Which games, days and moves count as the player's own. */
class WhatCountsTest {
    /** With these keys the board of seed 1 reaches 256, and is then played to its end. */
    private static final String TO_256 =
            "dwaawsswwawawadadwwwawwdasaaddssawasasassasaswswawwasawasaasdasdssadsdsaaaasasawawwasdssddddsddsddsassdsddsadssddsaaa"
                    + "asdw".repeat(10).substring(1);

    private static final LocalDate DAY = LocalDate.of(2026, 1, 1);

    @TempDir
    Path data;

    private final MovingClock clock = new MovingClock();
    private SavedSessions sessions;

    @BeforeEach
    void start() {
        sessions = Sessions.in(data, Runnable::run, line -> {}, clock);
    }

    @AfterEach
    void stop() {
        sessions.library().close();
    }

    private void startAgain() {
        stop();
        start();
    }

    private <P extends Position<P, M>, M> Session<P, M> daily(GameDefinition<P, M> game, LocalDate date) {
        SavedSession<P, M> saved = sessions.of(game);
        saved.daily(date).ifPresent(saved.session()::send);
        return saved.session();
    }

    private static void move(Session<Twenty48, Direction> session, Stamp.Author author) {
        session.send(new Command.Play<>(session.position().board().legalMoves().get(0), author));
    }

    private List<LocalDate> daysPlayed() {
        return sessions.library().days().playedSince(DAY);
    }

    @Test
    void aDailyThatIsOpenedBeforeMidnightAndBegunAfterItCounts() {
        clock.pass(Duration.ofDays(1).minusSeconds(6));
        Session<Twenty48, Direction> session = daily(Twenty48Definition.GAME, DAY);

        clock.pass(Duration.ofSeconds(20));
        move(session, Stamp.Author.PLAYER);

        assertThat(daysPlayed()).containsExactly(DAY);
        assertThat(sessions.library().days().streak()).isEqualTo(1);
    }

    @Test
    void tomorrowsDailyCountsOnceItIsPlayedTomorrow() {
        move(daily(Twenty48Definition.GAME, DAY.plusDays(1)), Stamp.Author.PLAYER);
        assertThat(daysPlayed()).isEmpty();

        clock.pass(Duration.ofDays(1));
        startAgain();
        move(daily(Twenty48Definition.GAME, DAY.plusDays(1)), Stamp.Author.PLAYER);

        assertThat(daysPlayed()).containsExactly(DAY.plusDays(1));
    }

    @Test
    void theFirstTryAtADailyStandsThoughItIsDeleted() {
        Session<Mastermind, Code> session = daily(MastermindDefinition.GAME, DAY);
        Code secret = session.position().secret();
        Code wrong = Rules.CLASSIC.parse(secret.toString().equals("1111") ? "2222" : "1111");
        while (!session.position().isOver()) {
            session.send(new Command.Play<>(wrong));
        }
        sessions.library().catalogue().delete(1);
        sessions.library().catalogue().purge(1);
        startAgain();

        daily(MastermindDefinition.GAME, DAY).send(new Command.Play<>(secret));

        assertThat(sessions.library()
                        .days()
                        .tried(MastermindDefinition.GAME, DAY)
                        .orElseThrow()
                        .score())
                .isZero();
        assertThat(sessions.library()
                        .records(MastermindDefinition.GAME)
                        .overall()
                        .all())
                .extracting(Totals::won, Totals::lost)
                .containsExactly(0L, 1L);
    }

    @Test
    void aDailyThatWasLostUnaidedStaysSoAfterUndoAndRedo() {
        Session<Twenty48, Direction> session = daily(Twenty48Definition.GAME, DAY);
        while (!session.position().isOver()) {
            move(session, Stamp.Author.PLAYER);
        }
        long score = session.position().score();

        session.send(new Command.Undo<>());
        session.send(new Command.Redo<>());

        assertThat(sessions.library().days().tried(Twenty48Definition.GAME, DAY).orElseThrow())
                .extracting(DayBook.FirstTry::assisted, DayBook.FirstTry::score)
                .containsExactly(false, score);
        assertThat(sessions.library()
                        .records(Twenty48Definition.GAME)
                        .overall()
                        .unassisted()
                        .lost())
                .isEqualTo(1);
    }

    /** Both commands tell the catalogue in the same way, and only a review has an accuracy. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGameThatWasGivenUpAndExaminedIsMarkedOnlyIfItIsTakenUpAgain(boolean reviewed) {
        Run.fed("asdry", data, "2048", "--text", "--seed", "1");
        Catalogue catalogue = sessions.library().catalogue();

        catalogue.noteExamined(
                1,
                catalogue.load(Twenty48Definition.GAME, 1).game(),
                reviewed ? OptionalDouble.of(50) : OptionalDouble.empty());
        assertThat(catalogue.find(OptionalLong.of(1)).assisted()).isFalse();
        sessions.of(Twenty48Definition.GAME).resuming(1);

        assertThat(catalogue.find(OptionalLong.of(1)).assisted()).isTrue();
    }

    @Test
    void movesKeepTheirAuthorsThoughAutoplayIsNeverStopped() {
        Session<Twenty48, Direction> window = Sessions.opened(sessions.of(Twenty48Definition.GAME));
        move(window, Stamp.Author.PLAYER);
        move(window, Stamp.Author.COACH);
        move(window, Stamp.Author.COACH);

        Run.fed("asdw", data, "2048", "--text");

        assertThat(Run.in(data, "export", "1").out()).contains("\"notes\": \"auto=2-3\"");
        assertThat(sessions.library().catalogue().find(OptionalLong.of(1)).moves())
                .isGreaterThan(3);
    }

    @Test
    void aMoveTakesTheTimeInWhichItsBoardWasInView() {
        Session<Twenty48, Direction> session = Sessions.opened(sessions.of(Twenty48Definition.GAME));
        clock.pass(Duration.ofHours(1));
        move(session, Stamp.Author.PLAYER);
        clock.pass(Duration.ofSeconds(2));
        session.setInView(false);
        clock.pass(Duration.ofHours(1));
        session.setInView(true);
        clock.pass(Duration.ofMillis(500));
        move(session, Stamp.Author.PLAYER);

        assertThat(Run.in(data, "export", "1").out()).contains("\"times\": [0,2500]");
        assertThat(Run.in(data, "games", "--json").out()).contains("\"purpose\":\"play\"", "\"seconds\":2.5");
    }

    @Test
    void timesTakeNoPartInTellingGamesApart() throws IOException {
        String plain = new String(Fixtures.bytes("mastermind-v1.json"), StandardCharsets.UTF_8);
        Run.fed(plain, data, "import", "-");

        assertThat(Run.fed(plain.replaceFirst("\\{", "{\"times\": [0, 900],"), data, "import", "-")
                        .out())
                .startsWith("already in the library");
    }

    @Test
    void theSmallestBoardIsWonAtItsGoal() {
        assertThat(Run.fed(TO_256, data, "2048", "--text", "--seed", "1", "--size", "3")
                        .out())
                .contains("game over: max=256");

        assertThat(Run.in(data, "games", "--json").out()).contains("\"status\":\"won\"");
    }
}
