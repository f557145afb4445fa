package tilepeg.coach.twenty48.skills;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.review.MoveReview;
import tilepeg.coach.twenty48.review.Sounding;
import tilepeg.coach.twenty48.search.NetworkSearch;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

@Tag("long")
class SkillCounterTest {
    private static final int MOST_MOVES = 500;

    private final NetworkSearch search = new NetworkSearch(Boards.NETWORK, Odds.USUAL);

    private Ranking quickly(Board board, Plan plan) {
        return Ranking.of(board, Odds.USUAL, plan, search.values(board, 2, Deadline.NEVER), search.precision());
    }

    private static Style styleOf(List<SeenMove> steps) {
        try (WorkerPool workers = new WorkerPool(1)) {
            NetworkSearch search = new NetworkSearch(Boards.NETWORK, Odds.USUAL);
            return MoveReview.styleOf(
                    MoveReview.of(
                                    steps,
                                    Odds.USUAL,
                                    index -> Sounding.of(steps.get(index), search),
                                    workers,
                                    share -> {})
                            .verdicts(),
                    number -> true);
        }
    }

    private static boolean misses(Skill skill, Board board, Direction move) {
        return misses(skill, board, move, Direction.UP);
    }

    private static boolean misses(Skill skill, Board board, Direction move, Direction unused) {
        return !Chances.taken(skill, board, move, Odds.USUAL, unused).orElse(true);
    }

    /** Plays for the bottom left corner as taught, but for one habit. That of order is to push the other tiles away. */
    private Direction withHabit(Skill habit, Board board, Random random) {
        Plan plan = new Plan(Direction.DOWN, Direction.LEFT);
        List<Direction> ranked = quickly(board, plan).moves();
        if (habit == Skill.DIRECTION) {
            return random.nextInt(8) == 0 && board.canSlide(Direction.UP) ? Direction.UP : ranked.get(0);
        }
        Stream<Direction> careless = ranked.stream()
                .filter(move -> habit == Skill.SAFETY
                        || Stream.of(Skill.values())
                                .filter(other -> other != habit && other != Skill.ORDER)
                                .noneMatch(
                                        other -> misses(other, board, move) && !misses(other, board, ranked.get(0))));
        return (habit == Skill.ORDER
                        ? careless.filter(move ->
                                        plan.holdsCorner(board.shift(move).board()))
                                .max(Comparator.comparingLong(
                                        move -> spread(board.shift(move).board())))
                        : careless.filter(move -> misses(habit, board, move)).findFirst())
                .orElse(ranked.get(0));
    }

    /** How far from the bottom left corner the tiles lie, the large ones counting most. */
    private static long spread(Board board) {
        return board.size().allCells().stream()
                .mapToLong(cell -> board.value(cell) * (3 - cell.row() + cell.column()))
                .sum();
    }

    @ParameterizedTest
    @EnumSource
    void aBadHabitIsNamedInFourGamesOfFive(Skill habit) {
        List<Style> styles = LongStream.rangeClosed(1, 5)
                .mapToObj(seed -> {
                    Random random = new Random(seed);
                    return styleOf(Boards.game(
                            Twenty48.start(seed, 4),
                            habit == Skill.SAFETY ? 3000 : MOST_MOVES,
                            board -> withHabit(habit, board, random)));
                })
                .toList();

        assertThat(styles)
                .filteredOn(style -> style.focus().equals(Optional.of(habit)))
                .as(styles.stream()
                        .map(style -> style.focus() + " "
                                + style.counts().stream()
                                        .map(count -> count.taken() + "/" + count.chances())
                                        .toList())
                        .collect(Collectors.joining("\n")))
                .hasSizeGreaterThanOrEqualTo(4)
                .anyMatch(style -> !style.examples().isEmpty())
                .allSatisfy(style -> assertThat(style.examples().values())
                        .allMatch(example -> misses(habit, example.board(), example.played(), style.unused())
                                && !misses(
                                        habit, example.board(), example.better().move(), style.unused())));
    }

    @Test
    void randomKeysAreAimless() {
        for (long seed = 1; seed <= 10; seed++) {
            Style style = styleOf(Boards.game(seed, Level.RANDOM));

            assertThat(style.kind()).isEqualTo(Style.Kind.AIMLESS);
            assertThat(style.examples().values())
                    .isNotEmpty()
                    .allMatch(example -> example.played() == Direction.UP
                            && List.of(Direction.LEFT, Direction.DOWN)
                                    .contains(example.better().move()));
        }
    }

    @Test
    void theTeachersOwnMovesAreNeverMisses() {
        List<SkillCounter.Played> moves = new ArrayList<>();
        Boards.game(Twenty48.start(1, 4), 400, board -> {
            Ranking ranking = quickly(board, Plan.of(board));
            moves.add(new SkillCounter.Played(moves.size() + 1, ranking.move(), ranking));
            return ranking.move();
        });

        Style style = SkillCounter.styleOf(moves, false);

        assertThat(style.counts()).allMatch(count -> count.taken() == count.chances());
        assertThat(style.count(Skill.ROOM).chances()).isGreaterThan(20);
        assertThat(style.kind()).isEqualTo(Style.Kind.ORDERLY);
        assertThat(style.focus()).isEmpty();
    }

    @Test
    void theFocusIsTheFirstSkillThatIsPlainlyLackingAndAFewChancesProveLittle() {
        SkillCount room = new SkillCount(Skill.ROOM, 4, 3);
        SkillCount direction = new SkillCount(Skill.DIRECTION, 300, 270);
        SkillCount corner = new SkillCount(Skill.CORNER, 300, 3);

        assertThat(SkillCount.focus(List.of(room, direction, corner), false)).contains(Skill.DIRECTION);
        assertThat(SkillCount.focus(List.of(room), false)).isEmpty();
        assertThat(SkillCount.focus(List.of(room), true)).contains(Skill.ROOM);
    }
}
