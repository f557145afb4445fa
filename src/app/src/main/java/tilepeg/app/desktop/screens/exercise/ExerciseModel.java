package tilepeg.app.desktop.screens.exercise;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.ExerciseBoard;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.desktop.games.Rewards;
import tilepeg.app.desktop.sound.Sound;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.input.SessionActions;
import tilepeg.app.learn.Attempt;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Task;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.app.session.Stopwatch;
import tilepeg.app.text.Words;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

/** A round of exercises. Each is played on a session that holds the player's move back until the coach has judged it. */
public final class ExerciseModel<P extends Position<P, M>, M> {
    private static final long STEP_MILLIS = 700;

    /** Where the exercise in view stands. */
    enum Phase {
        MAKING,
        ASKING,
        JUDGING,
        ANSWERED,
        ROUND_OVER
    }

    private final LearningModel<P, M> learning;
    private final Coach<P, M, ?> coach;
    private final Function<Phrase, String> words;
    private final Session<P, M> session;
    private final LatestTask worker;
    private final Stopwatch stopwatch;
    private final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.MAKING);
    private final ObjectProperty<ExerciseBoard.Marks<M>> marks =
            new SimpleObjectProperty<>(ExerciseBoard.Marks.plain(false));
    private final ObjectProperty<Message> said = new SimpleObjectProperty<>(Message.NONE);
    private final ObjectProperty<Optional<Message>> refusal = new SimpleObjectProperty<>(Optional.empty());
    private final Live<Message> message =
            Live.following(Bindings.createObjectBinding(() -> refusal.get().orElse(said.get()), refusal, said));
    private final Live<String> lesson = new Live<>("");
    private final Live<String> progress = new Live<>("");
    private final Live<Boolean> over = Live.following(phase.isEqualTo(Phase.ROUND_OVER));
    private Rewards rewards = Rewards.NONE;
    private Round round;
    private @Nullable Exercise<P, M> exercise;

    /** The board holds the sample until the first exercise is made. */
    ExerciseModel(LearningModel<P, M> learning, Round round, P sample, Function<Phrase, String> words) {
        this.learning = learning;
        this.round = round;
        this.words = words;
        coach = learning.coach();
        worker = new LatestTask(learning.library().threads());
        stopwatch = learning.library().sessions().newStopwatch();
        session = Session.of(coach.definition(), Game.begin(sample, new Purpose.Solving()));
        session.holdBack((game, move) -> true);
        session.listen(this::follow);
        phase.subscribe(now -> stopwatch.setRunning(now == Phase.ASKING));
    }

    public Live<Message> getMessage() {
        return message;
    }

    public Live<String> getLesson() {
        return lesson;
    }

    public Live<String> getProgress() {
        return progress;
    }

    public Live<Boolean> getOver() {
        return over;
    }

    Session<P, M> session() {
        return session;
    }

    ObservableValue<ExerciseBoard.Marks<M>> marks() {
        return marks;
    }

    ObservableValue<Boolean> isAt(Phase wanted) {
        return phase.isEqualTo(wanted);
    }

    ObservableValue<Boolean> hasBoard() {
        return phase.map(now -> exercise != null);
    }

    ObservableValue<Boolean> hasHintsAt(Phase wanted) {
        return phase.map(now -> now == wanted && exercise().hasHints());
    }

    ObservableValue<Boolean> canRepeat() {
        return over.map(ended -> ended && !round.missed().isEmpty());
    }

    /** The board as it was set. */
    History<P, M> start() {
        return exercise().start();
    }

    void showWith(Rewards given) {
        rewards = given;
    }

    void forgetRefusal() {
        refusal.set(Optional.empty());
    }

    /** Work that was under way when the screen was left is begun again. */
    void setAway(boolean away) {
        worker.cancel();
        if (phase.get() == Phase.JUDGING) {
            phase.set(Phase.ASKING);
        }
        stopwatch.setRunning(!away && phase.get() == Phase.ASKING);
        if (away && phase.get() == Phase.ASKING) {
            keep(round.attempt());
        } else if (!away && phase.get() == Phase.MAKING) {
            next();
        }
    }

    /** Goes on to the next exercise, or to the round's result. Puzzles never run out. */
    void next() {
        boolean puzzles = round.source().kind() == Round.Kind.PUZZLES;
        lesson.set("");
        if (round.waiting().isEmpty() && !puzzles) {
            showResult();
            return;
        }
        phase.set(Phase.MAKING);
        said.set(Message.of(Message.Tone.QUIET, Phrase.of("drill.making")));
        if (round.waiting().isEmpty()) {
            learning.round(round.source(), this::begin);
            return;
        }
        Task task = round.waiting().get(0);
        progress.set(
                puzzles
                        ? Words.of("puzzle.level-name", task.topic())
                        : Words.of(
                                "drill.progress",
                                round.answered() + 1,
                                round.answered() + round.waiting().size()));
        worker.run(
                () -> coach.exercise(task),
                made -> made.ifPresentOrElse(found -> ask(task, found), this::skip),
                unreadable -> skip());
    }

    /** A further round, of what was missed. */
    void repeat() {
        begin(round.again());
    }

    void countHint() {
        keep(round.attempt().withHint());
    }

    void showSolution() {
        Exercise<P, M> asked = exercise();
        History<P, M> line = session.game().history();
        Optional<M> tried = marks.get().tried();
        think(() -> asked.solve(line, tried), solution -> {
            finish(Attempt.Result.SHOWN);
            said.set(new Message(Message.Tone.INFO, Words.of("drill.solution"), words.apply(solution.why())));
            lesson.set(solution.lesson()
                    .map(advice -> Words.of("review.lesson", advice))
                    .orElse(""));
            playOut(solution.moves());
            marks.set(new ExerciseBoard.Marks<>(
                    false, solution.lit(), tried, solution.moves().stream().findFirst()));
        });
    }

    private void begin(Round fresh) {
        round = fresh;
        next();
    }

    private void skip() {
        learning.keep(round.skipping());
        begin(round.skipping());
    }

    private void ask(Task task, Exercise<P, M> made) {
        History<P, M> line = made.start();
        for (String move : round.attempt().moves()) {
            line = line.play(coach.definition().codec().read(line.position(), move));
        }
        exercise = made;
        session.send(new Command.Begin<>(
                Game.of(line, new Purpose.Solving()).withNotes(round.attempt().notes())));
        made.rating().ifPresent(rating -> progress.set(Words.of("puzzle.rated", task.topic(), rating)));
        Exercise.Comment goal = made.goal();
        if (task.kind() == Task.Kind.STARTER || round.source().kind() == Round.Kind.THEME) {
            goal = new Exercise.Comment(Phrase.of("drill.avoid", coach.title(task.topic())), goal.text(), goal.lit());
            lesson.set(Words.capitalised(Words.of(coach.lesson(task.topic()))));
        }
        learning.keep(round);
        say(Message.Tone.INFO, goal, Optional.empty());
    }

    private void follow(Event<P, M> event) {
        if (event instanceof Event.Held<P, M> held && phase.get() == Phase.ASKING) {
            Exercise<P, M> asked = exercise();
            think(() -> asked.judge(held.game().history(), held.move()), judgement -> hear(held.move(), judgement));
        } else if (event instanceof Event.Refused<P, M> refused) {
            refusal.set(Optional.of(Message.refusal(refused.reason())));
        } else if (event instanceof Event.Annotated && phase.get() == Phase.ASKING) {
            keep(round.attempt());
        }
    }

    private <T> void think(Supplier<T> work, Consumer<T> done) {
        phase.set(Phase.JUDGING);
        forgetRefusal();
        worker.run(work, done, unreadable -> skip());
    }

    private void hear(M move, Exercise.Judgement judgement) {
        if (judgement.outcome() == Exercise.Outcome.WRONG) {
            rewards.play(Sound.FEEDBACK);
            keep(round.attempt().withWrongTry());
            say(Message.Tone.BAD, judgement.comment(), Optional.of(move));
            lesson.set(Words.of("drill.try-again"));
            return;
        }
        session.send(new Command.Release<>());
        keep(round.attempt());
        say(Message.Tone.GOOD, judgement.comment(), Optional.empty());
        if (judgement.outcome() == Exercise.Outcome.SOLVED) {
            Attempt attempt = round.attempt();
            lesson.set(exercise().rating().isPresent() ? Words.of("puzzle.solved.how", attempt.hints()) : "");
            finish(attempt.wrongTries() == 0 ? Attempt.Result.SOLVED : Attempt.Result.CORRECTED);
            if (round.source().kind() == Round.Kind.PUZZLES) {
                rewards.celebrate();
            } else {
                rewards.play(Sound.WIN);
            }
        }
    }

    /** Says something, and waits for a move. */
    private void say(Message.Tone tone, Exercise.Comment comment, Optional<M> tried) {
        forgetRefusal();
        said.set(new Message(tone, words.apply(comment.title()), words.apply(comment.text())));
        marks.set(new ExerciseBoard.Marks<>(true, comment.lit(), tried, Optional.empty()));
        phase.set(Phase.ASKING);
    }

    private void playOut(List<M> moves) {
        if (!moves.isEmpty()) {
            session.send(new Command.Play<>(moves.get(0), Stamp.Author.COACH));
            worker.pause(STEP_MILLIS, () -> playOut(moves.subList(1, moves.size())));
        }
    }

    /** Stores the round, with an attempt that is brought up to date with the board and the clock. */
    private void keep(Attempt attempt) {
        History<P, M> line = session.game().history();
        List<String> accepted = line.movesFrom(start().cursor()).stream()
                .map(coach.definition().codec()::write)
                .toList();
        round = round.with(attempt.withBoard(accepted, session.game().notes(), Math.max(0, stopwatch.lap())));
        learning.keep(round);
    }

    private void finish(Attempt.Result result) {
        keep(round.attempt());
        learning.finish(round, result);
        round = round.after(result);
        learning.keep(round);
        marks.set(ExerciseBoard.Marks.plain(false));
        phase.set(Phase.ANSWERED);
    }

    private void showResult() {
        boolean perfect = round.answered() > 0 && round.missed().isEmpty();
        String next = perfect ? "drill.result.all" : round.someComeBack() ? "drill.result.some" : "drill.result.again";
        progress.set("");
        said.set(
                round.answered() == 0
                        ? Message.of(Message.Tone.INFO, Phrase.of("drill.none"))
                        : Message.of(
                                perfect ? Message.Tone.REWARD : Message.Tone.INFO,
                                Phrase.of("drill.result", round.solved(), round.answered()),
                                Phrase.of(next, SessionActions.RESTART.keyName())));
        phase.set(Phase.ROUND_OVER);
        if (perfect) {
            rewards.celebrate();
        }
    }

    private Exercise<P, M> exercise() {
        return Objects.requireNonNull(exercise);
    }
}
