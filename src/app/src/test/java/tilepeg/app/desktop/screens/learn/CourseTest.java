package tilepeg.app.desktop.screens.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.window.Opening;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.games.twenty48.learn.Twenty48Lessons;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Task;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.library.records.Entry;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Position;
import tilepeg.engine.twenty48.Twenty48;

/** The course and the puzzles, by keyboard alone. */
class CourseTest extends WindowTest {
    private void solve(String keys) {
        typeText(keys);
        find(".banner:good");
        type(KeyCode.ENTER);
    }

    private void awaitStep(int step) {
        await(() ->
                text(".header").contains("step " + step) && all(".banner:info").size() == 1);
    }

    private void openLearn() {
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT9);
        find(".card-button");
    }

    @Test
    void keysWaitWhileAnExerciseIsBeingMade() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT9);
        find(".chapter-cover");
        typeText("1a");

        find(".banner:good");
    }

    @Test
    void enterTakesTheNextStepFromProgressAndStillGoesOnAfterAnArrowTooMany() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.T);
        await(() -> text(".statistics").contains("Lesson: "));
        type(KeyCode.ENTER);
        awaitStep(1);
        type(KeyCode.LEFT);
        find(".banner:good");

        type(KeyCode.DOWN, KeyCode.RIGHT, KeyCode.LEFT, KeyCode.ENTER);

        awaitStep(2);
        assertThat(text(".header")).contains("Slide and merge");
    }

    @Test
    void aNewcomerIsOfferedTheRulesOnceAndPlaysThemToTheirStars() {
        open(Twenty48.start(1, 4));
        await(() -> text(".banner").contains("New here?"));
        open(Twenty48.start(1, 4));
        assertThat(text(".banner")).doesNotContain("New here?");

        chord(KeyCode.SHORTCUT, KeyCode.I);
        awaitStep(1);
        type(KeyCode.UP);
        find("Not that way");
        List<String> steps = List.of("a", "d", "s", "aa", "sa");
        for (int step = 1; step <= steps.size(); step++) {
            solve(steps.get(step - 1));
            if (step < steps.size()) {
                awaitStep(step + 1);
            }
        }
        awaitResult();
        assertThat(all(".star:earned")).hasSize(2);

        type(KeyCode.ENTER);
        find("Keep room");
        awaitStep(1);
        solve("s");
        openHome();
        assertThat(text(".next-step")).contains("Lesson: Keep room");
        openLearn();
        assertThat(text(".learn")).contains("2 of 24 stars", "Continue, 2 of 5");
        type(KeyCode.ENTER);
        awaitStep(2);
        assertThat(sessions.library().catalogue().entries()).noneMatch(Entry::counts);
    }

    @Test
    void aChapterOfMastermindEarnsThreeStars() {
        openHome();
        openLearn();
        chord(KeyCode.SHORTCUT, KeyCode.G);
        find("#chapter-feedback");
        type(KeyCode.DIGIT1);
        List<String> codes = List.of("1222", "2212", "4321", "5234", "1212");
        for (int step = 1; step <= codes.size(); step++) {
            awaitStep(step);
            solve(codes.get(step - 1) + "\n");
        }
        awaitResult();
        type(KeyCode.ESCAPE);

        find("3 of 18 stars");
        assertThat(Run.in(dataFolder, "progress", "--json").out())
                .contains("{\"id\":\"feedback\",\"steps\":5,\"stars\":3}");
    }

    @Test
    void aStepThatIsPlayedOutHoldsACostlyMoveBackOnce() {
        Chapter chapter = Twenty48Lessons.COURSE.chapter("direction").orElseThrow();
        startAt(
                new Opening.Home(),
                planned -> planned.library()
                        .attempts(Twenty48Definition.GAME)
                        .keep(Round.of(Round.Source.of(chapter), List.of(Task.lesson(chapter, "play", 1)))));
        openLearn();
        type(KeyCode.DIGIT3);
        find(Words.of("lesson.par", 0, chapter.steps().get(4).data().count("par")));

        type(KeyCode.UP);
        find("Wait: up?");
        type(KeyCode.UP);
        await(() -> text(".goal-card").contains("Moves: 1"));
        type(KeyCode.R);
        await(() -> text(".goal-card").contains("Moves: 0"));
    }

    private <P extends Position<P, M>, M> List<M> solutionOfTheWaitingPuzzle(Coach<P, M, ?> coach) {
        await(() -> text(".header").contains("puzzle "));
        catchUp();
        Task task = sessions.library()
                .attempts(coach.definition())
                .unfinished(Round.Source.PUZZLES)
                .orElseThrow()
                .waiting()
                .get(0);
        Exercise<P, M> puzzle = coach.exercise(task).orElseThrow();
        return puzzle.solve(puzzle.start(), Optional.empty()).moves();
    }

    private void assertTheRatingRises() {
        await(() -> text(".exercise-lesson").contains("your rating gains"));
        type(KeyCode.ESCAPE);
        await(() -> text(".rating").contains("this week"));
    }

    @Test
    void aRatedPuzzleOf2048IsSolvedByKeysThatComeFasterThanTheJudge() {
        openHome();
        openLearn();
        type(KeyCode.P);
        typeText(solutionOfTheWaitingPuzzle(new Twenty48Tutor()).stream()
                .map(move -> "adws".substring(move.ordinal(), move.ordinal() + 1))
                .collect(Collectors.joining()));

        assertTheRatingRises();
    }

    @Test
    void aRatedPuzzleOfMastermindIsSolved() {
        openHome();
        openLearn();
        chord(KeyCode.SHORTCUT, KeyCode.G);
        type(KeyCode.P);
        typeText(solutionOfTheWaitingPuzzle(new MastermindTutor()).get(0) + "\n");

        assertTheRatingRises();
    }

    @Test
    void keysThatWaitForOneScreenAreNotLostOnTheNext() {
        openHome();
        onFx(() -> Stream.of(KeyCode.T, KeyCode.COMMA, KeyCode.DIGIT9)
                .forEach(key -> Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                        .forEach(type -> stage.getScene()
                                .getRoot()
                                .fireEvent(new KeyEvent(type, "", "", key, false, !Keys.MAC, false, Keys.MAC)))));

        assertThat(text(".learn")).contains("Learn");
    }

    @Test
    void theNextChapterIsInViewWhenLearnFirstOpensInANarrowWindow() {
        openHome();
        resize(360, 640);
        openLearn();

        assertThat(ask(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("chapter-rules");
        assertThat(ask(() -> centre(stage.getScene().getFocusOwner()).getY())).isBetween(100.0, 640.0);
    }
}
