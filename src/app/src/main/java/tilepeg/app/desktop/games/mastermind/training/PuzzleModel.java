package tilepeg.app.desktop.games.mastermind.training;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.mastermind.coach.PegWords;
import tilepeg.app.desktop.screens.Rewards;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.games.mastermind.MastermindReviewer;
import tilepeg.app.games.mastermind.analysis.ClueSheet;
import tilepeg.app.games.mastermind.words.DeductionPhrases;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.deduction.Argument;
import tilepeg.coach.mastermind.deduction.Deduction;
import tilepeg.coach.mastermind.deduction.Puzzle;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Rules;

/** A puzzle: it is made, answered as often as it takes, and helped along by the coach's facts. */
public final class PuzzleModel {
    /** A puzzle with its facts, the easiest first. */
    private record Made(Puzzle puzzle, List<Deduction> facts) {}

    private final MastermindReviewer reviewer;
    private final LongSupplier seeds;
    private final int level;
    private final LatestTask worker;
    private final ObjectProperty<Optional<Made>> made = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<Integer>> lit = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<Code>> uncovered = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Message> message = new SimpleObjectProperty<>(Message.NONE);
    private Rewards rewards = Rewards.NONE;
    private int hints;

    PuzzleModel(MastermindReviewer reviewer, Threads threads, LongSupplier seeds, int level) {
        this.reviewer = reviewer;
        this.seeds = seeds;
        this.level = level;
        worker = new LatestTask(threads);
    }

    public String getLevel() {
        return Words.of("puzzle.level-name", level);
    }

    ObservableValue<Optional<String>> position() {
        return made.map(known -> known.map(found -> new ClueSheet(Rules.CLASSIC, found.puzzle.clues()).write()));
    }

    ObservableValue<List<Integer>> lit() {
        return lit;
    }

    ObservableValue<Optional<Code>> uncovered() {
        return uncovered;
    }

    ObservableValue<Message> message() {
        return message;
    }

    void showWith(Rewards given) {
        rewards = given;
    }

    void next() {
        long seed = seeds.getAsLong();
        worker.run(
                () -> {
                    MastermindCoach coach = reviewer.coach(Rules.CLASSIC);
                    Puzzle puzzle = coach.puzzle(level, seed);
                    return new Made(puzzle, coach.deduce(puzzle.clues()).lessons());
                },
                found -> {
                    hints = 0;
                    uncovered.set(Optional.empty());
                    lit.set(List.of());
                    made.set(Optional.of(found));
                    message.set(Message.of(Message.Tone.INFO, Phrase.of("puzzle.ask"), Phrase.of("puzzle.ask.how")));
                });
    }

    /** Each hint is the next argument, with all that follows from it. What holds only by trial comes last. */
    void hint() {
        made.get().ifPresent(known -> {
            List<List<Deduction>> steps = DeductionPhrases.byArgument(known.facts.stream()
                    .sorted(Comparator.comparing(fact -> fact.argument().pattern() == Argument.Pattern.BY_TRIAL))
                    .toList());
            List<Deduction> step = steps.get(hints++ % steps.size());
            lit.set(step.get(0).rows());
            message.set(PegWords.message(
                    Message.Tone.INFO,
                    DeductionPhrases.onRows("mastermind.step.fact", lit.get()),
                    DeductionPhrases.fromOneArgument(step)));
        });
    }

    void answer(String guess) {
        Puzzle puzzle = made.get().orElseThrow().puzzle;
        Code code = Rules.CLASSIC.parse(guess);
        OptionalInt broken = Clue.rulingOut(code, puzzle.clues()).findFirst();
        if (broken.isEmpty()) {
            uncovered.set(Optional.of(code));
            message.set(
                    Message.of(Message.Tone.REWARD, Phrase.of("puzzle.solved"), Phrase.of("puzzle.solved.how", hints)));
            rewards.celebrate();
            return;
        }

        lit.set(List.of(broken.getAsInt()));
        message.set(PegWords.ruledOut(code, puzzle.clues(), broken.getAsInt()));
    }

    void giveUp() {
        made.get().map(known -> known.puzzle.answer()).ifPresent(answer -> {
            uncovered.set(Optional.of(answer));
            message.set(PegWords.message(
                    Message.Tone.INFO, Phrase.of("puzzle.shown"), Phrase.of("mastermind.it-was", answer)));
        });
    }
}
