package tilepeg.coach.twenty48.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.danger.Dangers;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

@Tag("long")
class StoryTest {
    private static Story tell(List<SeenMove> steps) {
        return Boards.COACH.review(
                new Reviewer.Request(steps, number -> true, Optional.of(Level.STEADY)), outline -> {}, share -> {});
    }

    @Test
    void lostGamesHaveAFewConfirmedMomentsAndATurnThatIsSeldomTheLastMove() {
        List<Moment> all = new ArrayList<>();
        int turnedLast = 0;
        for (int seed = 0; seed < 4; seed++) {
            List<SeenMove> steps = Boards.game(seed, 4, 0.45, 5000);
            Story story = tell(steps);
            Crisis crisis = story.crisis().orElseThrow();

            turnedLast += crisis.start() == steps.size() ? 1 : 0;
            assertThat(story.momentAt(crisis.start()).isPresent()).isEqualTo(crisis.cause() == Crisis.Cause.SLIP);
            assertThat(story.moments()).hasSizeBetween(1, 8);
            for (int index = 0; index < story.moments().size(); index++) {
                Moment moment = story.moments().get(index);
                Direction played = moment.correction().played();
                Dangers hinted = Boards.COACH
                        .advise(moment.correction().better(), Level.STEADY)
                        .dangers();
                assertThat(moment.danger())
                        .isEqualTo(hinted.of(played).chance())
                        .isEqualTo(story.dangers().get(moment.number() - 1).orElseThrow());
                Direction better = story.grades()
                        .verdicts()
                        .get(moment.number() - 1)
                        .ranking()
                        .move();
                assertThat(moment.correction().better().move()).isEqualTo(better);
                assertThat(hinted.of(played).clearlyExceeds(hinted.of(better))).isTrue();
                assertThat(moment.number())
                        .isGreaterThan(
                                index == 0 ? 0 : story.moments().get(index - 1).number() + 4);
            }
            all.addAll(story.moments());
        }

        assertThat(turnedLast).isLessThan(2);
        assertThat(all)
                .filteredOn(moment -> moment.flaw().theme() == Theme.OTHER)
                .hasSizeLessThan(all.size() / 4);
    }

    @Test
    void aGameThatGoesOnHasNoCrisisAndIsToldTheSameEachTime() {
        List<SeenMove> steps = Boards.game(1, 4, 0.3, 150);

        assertThat(tell(steps))
                .matches(story -> story.crisis().isEmpty())
                .usingRecursiveComparison()
                .isEqualTo(tell(steps));
    }

    @Test
    void whenTheCoachItselfLosesTheTilesAreToBlame() {
        Board board = Board.parse("4 2 16 ./2 16 32 8/8 4 64 16/512 128 256 64");
        List<SeenMove> lost = LongStream.range(0, 100)
                .mapToObj(seed -> Boards.game(Twenty48.start(seed, board), 0, 6))
                .filter(steps -> !steps.get(steps.size() - 1).after().hasMove())
                .findFirst()
                .orElseThrow();

        assertThat(tell(lost)).satisfies(story -> {
            assertThat(story.moments()).isEmpty();
            assertThat(story.crisis().orElseThrow().cause()).isIn(Crisis.Cause.TILE, Crisis.Cause.TILES);
            assertThat(story.luck().orElseThrow()).isIn(Luck.BAD, Luck.VERY_BAD);
        });
    }

    @Test
    void aRoomyLargeBoardHasNeitherDangerNorLuck() {
        Story story = tell(Boards.game(1, 8, 1, 60));

        assertThat(story.isMeasured()).isFalse();
        assertThat(story.luck()).isEmpty();
    }
}
