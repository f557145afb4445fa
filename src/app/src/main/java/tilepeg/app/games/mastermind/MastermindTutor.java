package tilepeg.app.games.mastermind;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import tilepeg.app.games.mastermind.analysis.ClueSheetText;
import tilepeg.app.games.mastermind.learn.CodePuzzle;
import tilepeg.app.games.mastermind.learn.GuessDrill;
import tilepeg.app.games.mastermind.learn.MastermindLessons;
import tilepeg.app.games.mastermind.words.GuessSkillPhrases;
import tilepeg.app.games.mastermind.words.MastermindReport;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Rivals;
import tilepeg.app.learn.Task;
import tilepeg.app.learn.course.Course;
import tilepeg.app.review.Profile;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.review.Lapse;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** The coach of Mastermind, in words. It makes the solver when first asked, and hands it only what a player sees. */
public final class MastermindTutor implements Coach<Mastermind, Code, MastermindReport> {
    private static final int VERSION = 5;

    private @Nullable MastermindCoach coach;

    /** The coach for a setup. It is kept while the setup stays the same, since it learns from each question. */
    public synchronized MastermindCoach coach(Rules rules) {
        if (coach == null || !coach.rules().equals(rules)) {
            coach = new MastermindCoach(rules);
        }
        return coach;
    }

    @Override
    public MastermindReport review(History<Mastermind, Code> game, DoubleConsumer progress) {
        Rules rules = game.position().rules();
        return new MastermindReport(coach(rules).review(game.position().clues(), progress), rules);
    }

    @Override
    public MastermindDefinition definition() {
        return MastermindDefinition.GAME;
    }

    @Override
    public int version() {
        return VERSION;
    }

    @Override
    public String written(Mastermind position) {
        return ClueSheetText.write(position);
    }

    @Override
    public Optional<Exercise<Mastermind, Code>> exercise(Task task) {
        return switch (task.kind()) {
            case LESSON ->
                course().step(task.topic(), task.position())
                        .map(step -> MastermindLessons.of(step, task.seed(), () -> coach(Rules.CLASSIC)));
            case PUZZLE, RUSH, DAILY ->
                Optional.of(CodePuzzle.of(coach(Rules.CLASSIC).puzzleNear(task.rating(), task.seed())));
            case MOMENT -> Optional.of(drill(task));
            case MISTAKE ->
                Optional.of(task)
                        .filter(own -> lapse(own.topic()) != Lapse.WEAK_SPLIT)
                        .map(this::drill);
        };
    }

    /** The game's own secret, so that a try gets the feedback that it would have got. */
    @Override
    public long seedOfMoment(Mastermind position) {
        return MastermindCodec.asNumber(position.secret());
    }

    @Override
    public Optional<Profile> profile(List<SkillRecord> games) {
        return games.isEmpty() ? Optional.empty() : Optional.of(GuessSkillPhrases.profile(games));
    }

    @Override
    public Course course() {
        return MastermindLessons.COURSE;
    }

    @Override
    public boolean hasPuzzles() {
        return true;
    }

    /** Its own guesses. */
    @Override
    public Rivals rivals(History<Mastermind, Code> game, Optional<String> level) {
        List<Code> guesses = game.at(0)
                .cut()
                .playedOn(
                        Integer.MAX_VALUE,
                        now -> coach(now.rules()).adviseToWin(now.clues()).guess())
                .movesFrom(0);
        return new Rivals(Phrase.of("mastermind.rivals", guesses.size(), guesses), List.of());
    }

    @Override
    public Phrase title(String theme) {
        return Tokens.phrase("mastermind.lapse", lapse(theme));
    }

    @Override
    public Phrase lesson(String theme) {
        return Tokens.phrase("mastermind.lesson", lapse(theme));
    }

    private Exercise<Mastermind, Code> drill(Task task) {
        ClueSheet given = ClueSheetText.read(task.position());
        Rules rules = given.rules();
        boolean isMoment = task.kind() == Task.Kind.MOMENT;
        List<Clue> clues = isMoment ? given.clues() : given.recoloured(task.seed());
        Code secret = isMoment && task.seed() > 0
                ? MastermindCodec.code(rules, task.seed())
                : coach(rules).anyFitting(clues, task.seed());
        return GuessDrill.of(coach(rules), clues, secret, isMoment);
    }

    private static Lapse lapse(String token) {
        return Tokens.readDashed(Lapse.class, token).orElse(Lapse.WEAK_SPLIT);
    }
}
