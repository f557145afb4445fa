package tilepeg.app.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.learn.Stages;
import tilepeg.app.learn.Improvement;
import tilepeg.app.learn.Schedule;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;

class DaysAndCodesTest {
    private static int streak(String now, String... latestFirst) {
        return Streak.of(Stream.of(latestFirst).map(OffsetDateTime::parse).toList(), OffsetDateTime.parse(now));
    }

    @Test
    void daysInARowLastUntilADayIsMissed() {
        String[] days = {"2026-03-04T23:50Z", "2026-03-03T00:10Z", "2026-03-01T12:00Z"};

        assertThat(streak("2026-03-05T23:59Z", days)).isEqualTo(2);
        assertThat(streak("2026-03-06T00:01Z", days)).isZero();
    }

    @Test
    void neitherAClockThatGoesBackNorASkippedDateLosesADay() {
        assertThat(streak("2026-02-01T12:00Z", "2026-03-04T12:00Z", "2026-03-03T12:00Z"))
                .isEqualTo(2);
        assertThat(streak("2026-03-05T09:00+13:00", "2026-03-03T21:00-08:00")).isEqualTo(1);
        assertThat(streak("2026-03-06T08:00+13:00", "2026-03-05T09:00+13:00", "2026-03-03T21:00-08:00"))
                .isEqualTo(2);
    }

    @Test
    void aDrillComesBackSoonAfterAMissAndEverLaterAfterEachSuccess() {
        LocalDate today = LocalDate.of(2026, 3, 5);
        Schedule first = new Schedule(0, today).after(true, today);
        Schedule second = first.after(true, first.due());

        assertThat(List.of(first.due(), second.due())).containsExactly(today.plusDays(3), today.plusDays(10));
        assertThat(second.after(true, today)).isEqualTo(second);
        assertThat(second.after(false, today)).isEqualTo(new Schedule(0, today.plusDays(1)));
    }

    static Stream<Arguments> starts() {
        Rules rules = new Rules(5, 10, 12, false);
        return Stream.of(
                Arguments.of(Twenty48Definition.GAME, Twenty48.start(-7, Setup.of(Size.square(5), Odds.ONE_IN_TEN))),
                Arguments.of(Twenty48Definition.GAME, Stages.start(Setup.CLASSIC, 4096, Plan.FIRST, 1)),
                Arguments.of(Twenty48Definition.GAME, Twenty48.start(5, 3).aimingAt(2048)),
                Arguments.of(Twenty48Definition.GAME, Twenty48.start(1L << 52, Board.parse("2 . ./. 2048 ./. . 4"))),
                Arguments.of(MastermindDefinition.GAME, Mastermind.start(0, Rules.CLASSIC)),
                Arguments.of(MastermindDefinition.GAME, Mastermind.start(3, rules, rules.parse("01234"))));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("starts")
    <P extends Position<P, M>, M> void aCodeGivesItsDealAndAnySlipInItIsRefused(GameDefinition<P, M> game, P start) {

        String code = Challenge.of(game, History.from(start)).code();

        assertThat(game.codec()
                        .start(Challenge.read("Beat this: "
                                        + code.toLowerCase(Locale.ROOT).replace('0', 'O') + "!")
                                .start()))
                .isEqualTo(start);
        for (int at = 3; at < code.length(); at++) {
            String slipped = code.substring(0, at) + (code.charAt(at) == '7' ? '8' : '7') + code.substring(at + 1);
            assertThatThrownBy(() -> Challenge.read(slipped)).isInstanceOf(BadInputException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "code\u2014%s",
                "_%s_",
                "my TP-Link died. %s is the one",
                "> see %s\n> 1 more try",
                "https://example.org/?c=%s"
            })
    void aCodeIsFoundInWhateverSurroundsItWithAnyBreaks(String message) {
        Challenge sent = new Challenge(3, 2412, List.of(20261226L, 4L));
        for (String between : List.of("-", "", " ", "-\n", "\r\n> ", "\u2011")) {
            assertThat(Challenge.read(message.formatted(sent.code().replace("-", between))))
                    .isEqualTo(sent);
        }
        assertThatThrownBy(() -> Challenge.read(message.formatted("it")))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        cause -> assertThat(cause.reason().key()).isEqualTo("challenge.none"));
    }

    @Test
    void improvementIsClaimedOnlyBeyondChance() {
        assertThat(Improvement.of(List.of(5.0, 6.0, 5.0, 7.0, 6.0, 4.0, 4.0, 3.0, 4.0, 4.0), false)
                        .finding())
                .isEqualTo(Improvement.Finding.BETTER);
        assertThat(Improvement.of(List.of(1.0, 9.0, 1.0, 9.0, 1.0, 9.0, 1.0, 9.0, 1.0, 9.0), true)
                        .finding())
                .isEqualTo(Improvement.Finding.NO_CLEAR_CHANGE);
    }
}
