package tilepeg.app.learn;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.learn.course.ChapterResult;
import tilepeg.app.review.Profile;
import tilepeg.engine.game.Phrase;

/**
 * The one thing to do next.
 *
 * @param chapter the one that it opens, or else one whose picture stands for it
 */
public record NextStep(Round.Source source, Optional<Chapter> chapter, Phrase title, Phrase button) {
    /** With fewer stars, a chapter is worth taking again for a skill that is lacking. */
    private static final int LEARNT = 2;

    /**
     * The chapter that was left half way; else that of the skill to work on; else the first that was never finished; else the
     * mistakes that are due; else puzzles. Someone whose games have been reviewed knows the rules.
     */
    public static NextStep of(List<ChapterResult> course, Optional<Round> last, Optional<Profile> profile, long due) {
        Optional<ChapterResult> weakest = profile.flatMap(Profile::focus)
                .flatMap(focus -> first(
                        course,
                        result -> result.chapter().teaches(focus.line().count().skill())));
        Optional<Chapter> pictured =
                weakest.or(() -> course.stream().reduce((first, next) -> next)).map(ChapterResult::chapter);
        return last.filter(round -> round.answered() > 0)
                .flatMap(round -> first(
                        course, result -> Round.Source.of(result.chapter()).equals(round.source())))
                .or(() -> weakest.filter(result -> result.stars() < LEARNT))
                .or(() -> first(
                        course,
                        result -> result.stars() == 0
                                && (profile.isEmpty() || result.chapter().number() > 1)))
                .map(NextStep::opening)
                .orElseGet(() -> due > 0
                        ? new NextStep(
                                Round.Source.DUE,
                                pictured,
                                Phrase.of("next.mistakes", due),
                                Phrase.of("learn.mistakes.go"))
                        : new NextStep(
                                Round.Source.PUZZLES,
                                pictured,
                                Phrase.of("next.puzzles"),
                                Phrase.of("learn.puzzles.go")));
    }

    private static NextStep opening(ChapterResult result) {
        Chapter chapter = result.chapter();
        String first = chapter.number() == 1 ? "next.rules" : "next.chapter";
        return new NextStep(
                Round.Source.of(chapter),
                Optional.of(chapter),
                chapter.tagline(),
                Phrase.of(result.stars() == 0 ? first : "next.again", chapter.title()));
    }

    private static Optional<ChapterResult> first(List<ChapterResult> course, Predicate<ChapterResult> test) {
        return course.stream().filter(test).findFirst();
    }
}
