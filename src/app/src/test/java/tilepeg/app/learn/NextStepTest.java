package tilepeg.app.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tilepeg.app.games.twenty48.learn.Twenty48Lessons;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.learn.course.ChapterResult;
import tilepeg.app.learn.course.Course;
import tilepeg.app.review.Profile;
import tilepeg.app.review.SkillRecord;
import tilepeg.engine.game.Phrase;

class NextStepTest {
    private static final Course COURSE = Twenty48Lessons.COURSE;
    private static final Profile.Line SET_UP =
            new Profile.Line(new SkillRecord.Count("set-up", 10, 1), Phrase.of("verbatim"), Phrase.of("verbatim"), 0.8);
    private static final Optional<Profile> WEAK_AT_SET_UPS = Optional.of(
            new Profile(1, Optional.empty(), List.of(SET_UP), Optional.of(new Profile.Focus(SET_UP, SET_UP.name()))));

    /** With the chapters from the first finished cleanly. */
    private static List<ChapterResult> finished(int chapters) {
        return COURSE.chapters().stream()
                .map(chapter -> chapter.number() <= chapters
                        ? new ChapterResult(chapter, 5, 5, 5)
                        : new ChapterResult(chapter, 5, 0, 0))
                .toList();
    }

    private static String next(int finished, Optional<Profile> profile, long due) {
        return NextStep.of(finished(finished), Optional.empty(), profile, due)
                .source()
                .name();
    }

    @Test
    void theWeakSkillComesFirstAndThenTheRestOfTheCourseTheMistakesAndPuzzles() {
        assertThat(next(0, Optional.empty(), 0)).isEqualTo("chapter-rules");
        assertThat(next(0, WEAK_AT_SET_UPS, 3)).isEqualTo("chapter-set-up");
        assertThat(next(4, WEAK_AT_SET_UPS, 3)).isEqualTo("chapter-corner");
        assertThat(next(8, WEAK_AT_SET_UPS, 3)).isEqualTo("due-");
        assertThat(next(8, WEAK_AT_SET_UPS, 0)).isEqualTo("puzzles-");
    }

    @Test
    void aChapterThatWasLeftHalfWayIsTakenUpAgain() {
        Chapter chapter = COURSE.chapter("safety").orElseThrow();
        Round opened = Round.of(
                Round.Source.of(chapter), List.of(Task.lesson(chapter, "last", 0), Task.lesson(chapter, "two", 0)));

        assertThat(NextStep.of(finished(0), Optional.of(opened), WEAK_AT_SET_UPS, 0)
                        .source()
                        .topic())
                .isEqualTo("set-up");
        assertThat(NextStep.of(finished(0), Optional.of(opened.after(Attempt.Result.SOLVED)), WEAK_AT_SET_UPS, 0)
                        .source()
                        .topic())
                .isEqualTo("safety");
    }
}
