package tilepeg.app.games.mastermind.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilepeg.app.json.Fields;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.proof.Step;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/** Plays every step of the course, and holds its claim and its par to the coach. */
@Tag("long")
class MastermindLessonsTest {
    private static final MastermindCoach COACH = new MastermindCoach(Rules.CLASSIC);
    private static final int SECRETS = 20;

    static Stream<Named<Chapter.Step>> steps() {
        return MastermindLessons.COURSE.chapters().stream()
                .flatMap(chapter -> chapter.steps().stream())
                .map(step -> Named.of(step.chapter().id() + " " + step.id(), step));
    }

    private static Exercise.Outcome playedAsShown(Exercise<Mastermind, Code> lesson) {
        List<Code> moves = lesson.solve(lesson.start(), Optional.empty()).moves();
        return lesson.judge(
                        lesson.after(lesson.start(), moves.subList(0, moves.size() - 1)), moves.get(moves.size() - 1))
                .outcome();
    }

    @ParameterizedTest
    @MethodSource("steps")
    void theCoachSolvesItWithinParAndItsClaimHolds(Chapter.Step step) {
        Fields data = step.data();
        Exercise<Mastermind, Code> lesson = MastermindLessons.of(step, 0, () -> COACH);
        List<Clue> clues = lesson.start().position().clues();

        assertThat(LongStream.range(0, data.has("par") ? SECRETS : 1)
                        .mapToObj(seed -> playedAsShown(MastermindLessons.of(step, seed, () -> COACH))))
                .containsOnly(Exercise.Outcome.SOLVED);
        if (data.text("kind").equals("fit")) {
            assertThat(COACH.outlook(clues).remaining()).isEqualTo(data.has("needs") ? 1 : data.count("codes"));
        }
        if (data.has("needs")) {
            assertThat(COACH.prover(clues).chain(Notes.NONE).stream()
                            .map(Step::kind)
                            .max(Comparator.naturalOrder())
                            .map(Tokens::of))
                    .contains(data.text("needs"));
        }
        if (data.has("poor")) {
            assertThat(lesson.judge(lesson.start(), Rules.CLASSIC.parse(data.text("poor")))
                            .outcome())
                    .isEqualTo(Exercise.Outcome.WRONG);
        }
    }

    @Test
    void whicheverCodeFitsIsTheSecret() {
        Exercise<Mastermind, Code> lesson = MastermindLessons.of(
                MastermindLessons.COURSE.step("row", "nothing").orElseThrow(), 0, () -> COACH);
        Code other = Rules.CLASSIC.parse("6666");

        assertThat(lesson.judge(lesson.start(), other).outcome()).isEqualTo(Exercise.Outcome.SOLVED);
        assertThat(lesson.after(lesson.start(), List.of(other)).position().isWon())
                .isTrue();
    }
}
