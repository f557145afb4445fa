package tilepeg.app.games.twenty48.words;

import java.util.List;
import java.util.Optional;
import tilepeg.app.review.Profile;
import tilepeg.app.review.ReviewPage;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.review.MoveVerdict;
import tilepeg.coach.twenty48.review.Story;
import tilepeg.coach.twenty48.skills.Skill;
import tilepeg.coach.twenty48.skills.SkillCount;
import tilepeg.coach.twenty48.skills.Style;
import tilepeg.engine.game.Phrase;

/** Tells how a game of 2048 was played, and what to work on. */
record StylePhrases(Story story) {
    Phrase headline() {
        return Tokens.phrase("2048.style", style().kind());
    }

    /** With no skill to work on, what is left to tell is how the game ended. */
    Phrase summary() {
        return summary(new StoryPhrases(story).turn());
    }

    private Phrase summary(Optional<Phrase> turn) {
        List<MoveVerdict> verdicts = story.grades().verdicts();
        long largest = verdicts.get(verdicts.size() - 1).step().after().largestTile();
        Phrase reached = largest > verdicts.get(0).step().before().largestTile()
                ? Phrase.of("2048.style.reached", largest, verdicts.size())
                : Phrase.of("2048.style.no-larger", verdicts.size());
        return reached.then(
                isAimless()
                        ? Phrase.of("2048.style.begin")
                        : style().focus()
                                .map(skill -> Phrase.of("2048.style.focus", SkillPhrases.name(skill)))
                                .or(() -> turn)
                                .orElse(Phrase.of("2048.style.no-focus")));
    }

    /** The headline, the summary and the advice. */
    Phrase inFull() {
        Phrase told = Phrase.of("2048.style.told", headline(), summary(Optional.empty()));
        return isAimless()
                ? Phrase.of("lines", told, Phrase.of("2048.begin.how"))
                : profile()
                        .focus()
                        .map(focus -> told.then(Phrase.of("review.lesson", focus.advice())))
                        .orElse(told);
    }

    Profile profile() {
        return SkillPhrases.profile(1, story.level(), style().counts(), style().focus());
    }

    /** The review's first page. */
    ReviewPage page() {
        Phrase name = Phrase.of("2048.page.overview");
        Phrase level = Phrase.of("skills.level", SkillPhrases.name(story.level()));
        if (isAimless()) {
            return new ReviewPage(
                    name,
                    Phrase.of("2048.begin"),
                    ReviewPage.Tone.PLAIN,
                    level,
                    Phrase.of("2048.begin.how"),
                    Optional.empty());
        }
        return profile()
                .focus()
                .map(focus -> new ReviewPage(
                        name,
                        Phrase.of("skills.work-on", focus.line().name()),
                        ReviewPage.Tone.PLAIN,
                        level,
                        told(focus),
                        Optional.of(focus.advice())))
                .orElse(new ReviewPage(
                        name,
                        Phrase.of("skills.no-focus"),
                        ReviewPage.Tone.GOOD,
                        level,
                        Phrase.of("skills.no-focus.more"),
                        Optional.empty()));
    }

    /** With no plan, no one move or crisis is to blame. */
    boolean isAimless() {
        return style().kind() == Style.Kind.AIMLESS;
    }

    private Phrase told(Profile.Focus focus) {
        SkillCount direction = style().count(Skill.DIRECTION);
        return style().focus().equals(Optional.of(Skill.DIRECTION))
                ? Phrase.of("2048.style.unused", style().unused().phrase(), direction.chances() - direction.taken())
                : focus.line().told();
    }

    private Style style() {
        return story.style();
    }
}
