package tilepeg.app.games.mastermind.training;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tilepeg.app.session.daily.Challenge;
import tilepeg.app.session.training.Rival;
import tilepeg.app.text.Messages;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** A result of Mastermind is the guesses that broke the code, or 0. A start is its seed and rules, and a chosen secret. */
public record MastermindRival(Function<Rules, MastermindCoach> coaches) implements Rival<Mastermind, Code> {
    private static final int PLAIN_NUMBERS = 5;

    @Override
    public Mastermind coachPlays(Mastermind start) {
        Mastermind game = start;
        while (!game.isOver()) {
            game = game.after(
                    coaches.apply(start.rules()).adviseToWin(game.clues()).guess());
        }
        return game;
    }

    @Override
    public long score(Mastermind position) {
        return position.isWon() ? position.moves() : 0;
    }

    @Override
    public Phrase inWords(long score) {
        return Phrase.of("mastermind.score", score);
    }

    /** The feedback alone. */
    @Override
    public List<Phrase> picture(Mastermind position) {
        int pegs = position.rules().pegs();
        return position.clues().stream()
                .map(Clue::feedback)
                .map(got -> Messages.verbatim("●".repeat(got.black())
                        + "○".repeat(got.white())
                        + "·".repeat(pegs - got.black() - got.white())))
                .toList();
    }

    @Override
    public List<Long> numbers(Mastermind start) {
        Rules rules = start.rules();
        List<Long> numbers = new ArrayList<>(List.of(
                start.seed(),
                (long) rules.pegs(),
                (long) rules.colours(),
                (long) rules.guesses(),
                rules.repeats() ? 1L : 0L));
        if (!start.equals(Mastermind.start(start.seed(), rules))) {
            // As one number in another base, which cannot be read off the code.
            numbers.add(Long.parseLong("1" + start.secret()));
        }
        return numbers;
    }

    @Override
    public Mastermind start(List<Long> numbers) {
        if (numbers.size() < PLAIN_NUMBERS || numbers.size() > PLAIN_NUMBERS + 1) {
            throw Challenge.mistyped();
        }
        Rules rules = new Rules(
                numbers.get(1).intValue(),
                numbers.get(2).intValue(),
                numbers.get(3).intValue(),
                numbers.get(4) == 1);
        return numbers.size() == PLAIN_NUMBERS
                ? Mastermind.start(numbers.get(0), rules)
                : Mastermind.start(
                        numbers.get(0),
                        rules,
                        rules.parse(numbers.get(PLAIN_NUMBERS).toString().substring(1)));
    }
}
