package tilepeg.app.games.mastermind.training;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tilepeg.app.games.mastermind.analysis.ClueSheet;
import tilepeg.app.games.mastermind.words.DeductionPhrases;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.games.mastermind.words.MastermindReport;
import tilepeg.app.session.Game;
import tilepeg.app.session.review.ReviewReport;
import tilepeg.app.session.training.Drill;
import tilepeg.app.session.training.Judgement;
import tilepeg.app.session.training.Trainer;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.deduction.Outlook;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.coach.mastermind.review.Lapse;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** The drills of Mastermind. A position is written as a {@link ClueSheet}. */
public record MastermindTrainer(Function<Rules, MastermindCoach> coaches) implements Trainer<Mastermind, Code> {
    private static final int VERSION = 1;
    private static final int MOST_GAMES = 200;

    @Override
    public int version() {
        return VERSION;
    }

    @Override
    public List<Drill> drillsOf(Game<Mastermind, Code> game, ReviewReport<Code> report) {
        Mastermind end = game.position();
        return ((MastermindReport) report)
                .review().verdicts().stream()
                        .filter(GuessVerdict::isSlip)
                        .map(slip -> new Drill(
                                slip.number(),
                                Tokens.dashed(Lapse.of(slip)),
                                new ClueSheet(end.rules(), end.clues().subList(0, slip.number() - 1)).write(),
                                slip.loss()))
                        .toList();
    }

    @Override
    public List<String> starterThemes() {
        return Stream.of(Lapse.IGNORED_A_CLUE, Lapse.MISSED_THE_CODE, Lapse.WEAK_SPLIT)
                .map(Tokens::dashed)
                .toList();
    }

    /** From the games of a player who guesses at random. */
    @Override
    public Optional<Drill> starter(String theme, long seed) {
        MastermindCoach coach = coaches.apply(Rules.CLASSIC);
        SplitMix64 random = new SplitMix64(seed);
        for (int games = 0; games < MOST_GAMES; games++) {
            Mastermind game = Mastermind.start(random.nextSeed(), Rules.CLASSIC);
            for (int left = Integer.MAX_VALUE;
                    left > 1 && !game.isOver();
                    left = coach.outlook(game.clues()).remaining()) {
                game = game.after(
                        Mastermind.start(random.nextSeed(), Rules.CLASSIC).secret());
                List<Clue> clues = game.clues();
                Outlook outlook = coach.outlook(clues);
                if (!game.isOver()
                        && !outlook.few().isEmpty()
                        && slips(coach, clues, outlook, random).anyMatch(lapse(theme)::equals)) {
                    return Optional.of(new Drill(0, theme, new ClueSheet(Rules.CLASSIC, clues).write(), 0));
                }
            }
        }
        return Optional.empty();
    }

    /** With each colour changed for another. */
    @Override
    public String varied(String position, long seed) {
        ClueSheet sheet = ClueSheet.read(position);
        int colours = sheet.rules().colours();
        int shift = new SplitMix64(seed).nextInt(colours - 1);
        List<Clue> clues = sheet.clues().stream()
                .map(clue -> new Clue(
                        new Code(clue.guess().colours().stream()
                                .map(colour -> 1 + (colour + shift) % colours)
                                .toList()),
                        clue.feedback()))
                .toList();
        return new ClueSheet(sheet.rules(), clues).write();
    }

    @Override
    public Judgement judge(String position, String answer) {
        ClueSheet sheet = ClueSheet.read(position);
        GuessVerdict verdict =
                coaches.apply(sheet.rules()).judge(sheet.clues(), sheet.rules().parse(answer));
        Phrase merit = Phrase.of("sentence", MastermindPhrases.merit(verdict));
        if (verdict.grade().isSound()) {
            return new Judgement(true, merit, answer, Optional.empty());
        }
        boolean namesTheBest = verdict.reason() != GuessVerdict.Reason.FEEDBACK_WAS_CERTAIN
                && verdict.reason() != GuessVerdict.Reason.COULD_NOT_WIN;
        Phrase why = namesTheBest ? merit : Phrase.of("mastermind.drill.better", merit, verdict.best());
        return new Judgement(
                false,
                verdict.contradiction()
                        .map(how -> DeductionPhrases.of(how).then(why))
                        .orElse(why),
                verdict.best().toString(),
                Optional.of(Tokens.phrase("mastermind.lesson", Lapse.of(verdict))));
    }

    @Override
    public Phrase title(String theme) {
        return Tokens.phrase("mastermind.lapse", lapse(theme));
    }

    @Override
    public Phrase lesson(String theme) {
        return Tokens.phrase("mastermind.lesson", lapse(theme));
    }

    /** Those of a guess at random, and of a code that fits. */
    private static Stream<Lapse> slips(MastermindCoach coach, List<Clue> clues, Outlook outlook, SplitMix64 random) {
        return Stream.of(
                        Mastermind.start(random.nextSeed(), Rules.CLASSIC).secret(),
                        outlook.few().get(0))
                .map(guess -> coach.judge(clues, guess))
                .filter(verdict -> !verdict.grade().isSound())
                .map(Lapse::of);
    }

    private static Lapse lapse(String token) {
        return Tokens.readDashed(Lapse.class, token).orElse(Lapse.WEAK_SPLIT);
    }
}
