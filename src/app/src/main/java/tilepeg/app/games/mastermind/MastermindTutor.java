package tilepeg.app.games.mastermind;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilepeg.app.games.mastermind.analysis.ClueSheetText;
import tilepeg.app.games.mastermind.learn.CodePuzzle;
import tilepeg.app.games.mastermind.learn.GuessDrill;
import tilepeg.app.games.mastermind.words.GuessSkillPhrases;
import tilepeg.app.games.mastermind.words.MastermindReport;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Task;
import tilepeg.app.review.Profile;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.LapseFinder;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.proof.Difficulty;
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
    private static final int VERSION = 2;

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
    public Code choose(Mastermind position) {
        return coach(position.rules()).adviseToWin(position.clues()).guess();
    }

    @Override
    public String written(Mastermind position) {
        return ClueSheetText.write(new ClueSheet(position.rules(), position.clues()));
    }

    @Override
    public Optional<Exercise<Mastermind, Code>> exercise(Task task) {
        if (task.kind() == Task.Kind.PUZZLE) {
            return Optional.of(
                    new CodePuzzle(coach(Rules.CLASSIC).puzzle(Integer.parseInt(task.topic()), task.seed())));
        }
        if (task.kind() == Task.Kind.STARTER) {
            return LapseFinder.find(coach(Rules.CLASSIC), lapse(task.topic()), task.seed())
                    .map(clues -> drill(Rules.CLASSIC, clues, task));
        }
        ClueSheet given = ClueSheetText.read(task.position());
        return Optional.of(drill(
                given.rules(), task.kind() == Task.Kind.MISTAKE ? given.recoloured(task.seed()) : given.clues(), task));
    }

    /** The game's own secret, so that a try gets the feedback that it would have got. It is the digits, after a 1. */
    @Override
    public long seedOfMoment(Mastermind position) {
        return Long.parseLong("1" + position.secret());
    }

    @Override
    public Optional<Profile> profile(List<SkillRecord> games) {
        return games.isEmpty() ? Optional.empty() : Optional.of(GuessSkillPhrases.profile(games));
    }

    @Override
    public List<String> starterThemes() {
        return Stream.of(Lapse.IGNORED_A_CLUE, Lapse.MISSED_THE_CODE, Lapse.WEAK_SPLIT)
                .map(Tokens::dashed)
                .toList();
    }

    @Override
    public int puzzleLevels() {
        return Difficulty.LEVELS;
    }

    @Override
    public Phrase title(String theme) {
        return Tokens.phrase("mastermind.lapse", lapse(theme));
    }

    @Override
    public Phrase lesson(String theme) {
        return Tokens.phrase("mastermind.lesson", lapse(theme));
    }

    private Exercise<Mastermind, Code> drill(Rules rules, List<Clue> clues, Task task) {
        boolean hasSecret = task.kind() == Task.Kind.MOMENT && task.seed() > 0;
        return GuessDrill.of(
                coach(rules),
                clues,
                hasSecret
                        ? rules.parse(Long.toString(task.seed()).substring(1))
                        : coach(rules).anyFitting(clues, task.seed()));
    }

    private static Lapse lapse(String token) {
        return Tokens.readDashed(Lapse.class, token).orElse(Lapse.WEAK_SPLIT);
    }
}
