package tilepeg.app.games.mastermind.learn;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.app.json.Fields;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Lesson;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.learn.course.Course;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/**
 * Makes the steps of the course of Mastermind into exercises. A step gives a secret and the guesses of its rows. In its messages,
 * {@code {0}} is the guess to try, and {@code {1}} to {@code {6}} are the colours.
 */
public final class MastermindLessons {
    public static final Course COURSE = Course.beside(MastermindLessons.class, "mastermind");

    private static final Rules RULES = Rules.CLASSIC;

    /** The kinds of step. */
    private enum Kind {
        TRY,
        FIT,
        CHOOSE,
        PLAY
    }

    private MastermindLessons() {}

    /** A step that is played out takes its secret from the seed. Only that and a choice need the coach. */
    public static Exercise<Mastermind, Code> of(Chapter.Step step, long seed, Supplier<MastermindCoach> coach) {
        Fields data = step.data();
        Code secret = data.has("secret")
                ? RULES.parse(data.text("secret"))
                : Mastermind.start(seed, RULES).secret();
        List<Clue> clues = data.texts("rows").stream()
                .map(RULES::parse)
                .map(guess -> new Clue(guess, Feedback.of(secret, guess)))
                .toList();
        Code guess = data.has("guess") ? RULES.parse(data.text("guess")) : secret;
        Exercise<Mastermind, Code> task = switch (Tokens.read(Kind.class, data.text("kind"))
                .orElseThrow()) {
            case TRY -> new SetGuess(new ClueSheet(RULES, clues).played(secret), guess);
            case FIT -> new CodePuzzle(clues, secret, OptionalInt.empty());
            case CHOOSE -> GuessDrill.of(coach.get(), clues, secret, false);
            case PLAY ->
                new CodeHunt(coach.get(), History.from(Mastermind.start(seed, RULES, secret)), data.count("par"));
        };
        Object[] pegs = Stream.concat(
                        Stream.of(guess),
                        IntStream.rangeClosed(1, RULES.colours()).mapToObj(colour -> new Code(List.of(colour))))
                .toArray();
        boolean isOpen = task instanceof CodePuzzle && !data.has("needs");
        return new Lesson<>(
                task,
                new Exercise.Comment(
                        isOpen ? Phrase.of("mastermind.fit") : task.goal().title(), step.text(pegs)),
                step.done(pegs),
                List.of());
    }
}
