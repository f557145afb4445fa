package tilepeg.app.desktop.screens.exercise;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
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
import tilepeg.app.learn.Attempt;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

/** The exercise in view. It is played on a session that holds the player's move back until the coach has judged it. */
public final class ExerciseModel<P extends Position<P, M>, M> {
    /** A solution's moves take so long each, unless they are many. */
    private static final long STEP_MILLIS = 700;

    private static final long LINE_MILLIS = 5000;

    /** Where the exercise in view stands. */
    enum Phase {
        MAKING,
        ASKING,
        JUDGING,
        ANSWERED,
        ROUND_OVER
    }

    private final GameCodec<P, M> codec;
    private final CommentModel comment;
    private final Session<P, M> session;
    private final LatestTask worker;
    private final RoundModel<P, M> round;
    private final EndingModel ending;
    private final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.MAKING);
    private final ObjectProperty<ExerciseBoard.Marks<M>> marks =
            new SimpleObjectProperty<>(ExerciseBoard.Marks.plain(false));
    private final ObjectProperty<List<Exercise.Picture<P>>> pictures = new SimpleObjectProperty<>(List.of());
    private final Live<Optional<Exercise.Target>> target = new Live<>(Optional.empty());

    /** The moves since the start, as JSON spells them. */
    private final Live<List<String>> played = new Live<>(List.of());

    private final Live<Boolean> over = Live.following(phase.isEqualTo(Phase.ROUND_OVER));
    private Rewards rewards = Rewards.NONE;
    private @Nullable Exercise<P, M> exercise;
    private Optional<M> warnedOf = Optional.empty();
    private int hintsOnThisMove;

    /** The board holds the sample until the first exercise is made. */
    ExerciseModel(LearningModel<P, M> learning, Round first, P sample, Function<Phrase, String> words) {

        comment = new CommentModel(words);
        codec = learning.coach().definition().codec();
        worker = new LatestTask(learning.library().threads());
        round = new RoundModel<>(learning, first);
        ending = new EndingModel(learning);
        session = Session.of(learning.coach().definition(), Game.begin(sample, new Purpose.Solving()));
        session.holdBack((game, move) -> phase.get() == Phase.ASKING);
        session.listen(this::follow);
        phase.subscribe(now -> round.setRunning(now == Phase.ASKING, this::next));
    }

    public RoundModel<P, M> getRound() {
        return round;
    }

    public EndingModel getEnding() {
        return ending;
    }

    public CommentModel getComment() {
        return comment;
    }

    public Live<Optional<Exercise.Target>> getTarget() {
        return target;
    }

    public Live<List<String>> getPlayed() {
        return played;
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

    ObservableValue<List<Exercise.Picture<P>>> pictures() {
        return pictures;
    }

    ObservableValue<Phase> phase() {
        return phase;
    }

    /** Its buttons do not flicker while a move is judged. */
    ObservableValue<Boolean> isAt(Phase wanted) {
        return phase.map(now -> now == wanted || now == Phase.JUDGING && wanted == Phase.ASKING);
    }

    ObservableValue<Boolean> hasBoard() {
        return phase.map(now -> exercise != null);
    }

    /** A rush has no help. */
    ObservableValue<Boolean> hasHintsAt(Phase wanted) {
        return isAt(wanted).map(now -> now && exercise().hasHints() && !round.is(Round.Kind.RUSH));
    }

    ObservableValue<Boolean> canStartOver() {
        return isAt(Phase.ASKING).flatMap(asking -> played.map(moves -> asking && !moves.isEmpty()));
    }

    ObservableValue<Boolean> canRepeat() {
        return over.map(
                ended -> ended && (round.startsAfresh() || !round.now().missed().isEmpty()));
    }

    /** The board as it was set. */
    History<P, M> start() {
        return exercise().start();
    }

    void showWith(Rewards given) {
        rewards = given;
    }

    /** Work that was under way when the screen was left is begun again. */
    void setAway(boolean away) {
        worker.cancel();
        round.stop();
        if (phase.get() == Phase.JUDGING) {
            phase.set(Phase.ASKING);
        }
        round.setRunning(!away && phase.get() == Phase.ASKING, this::next);
        if (away && phase.get() == Phase.ASKING) {
            keep(round.now().attempt());
        } else if (!away && phase.get() == Phase.MAKING) {
            next();
        }
    }

    /** Goes on to the next exercise, or to the round's result. */
    void next() {
        worker.cancel();
        phase.set(Phase.MAKING);
        comment.say(Message.Tone.QUIET, new Exercise.Comment(Messages.verbatim(""), Phrase.of("drill.making")));
        round.next(made -> made.ifPresentOrElse(found -> ask(found.exercise(), found.line()), this::end));
    }

    void repeat() {
        round.repeat(this::next);
    }

    /** Takes back the moves so far. It costs nothing. */
    void startOver() {
        worker.cancel();
        ask(exercise(), start());
    }

    void countHint() {
        keep(round.now().attempt().withHint());
    }

    /** The next of the exercise's own hints. */
    void hint() {
        Exercise<P, M> asked = exercise();
        History<P, M> line = session.game().history();
        if (!line.position().isOver()) {
            think(() -> asked.hints(line), hints -> {
                Exercise.Hint<M> hint = hints.get(Math.min(hintsOnThisMove++, hints.size() - 1));
                countHint();
                say(Message.Tone.INFO, hint.comment(), Optional.empty(), hint.move());
            });
        }
    }

    void showSolution() {
        Exercise<P, M> asked = exercise();
        History<P, M> line =
                session.position().isOver() ? start() : session.game().history();
        Optional<M> tried = marks.get().tried();
        think(
                () -> {
                    Exercise.Solution<M> solution = asked.solve(line, tried);
                    return Map.entry(solution, asked.after(line, solution.moves()));
                },
                found -> {
                    Exercise.Solution<M> solution = found.getKey();

                    pictures.set(asked.pictures(line, Optional.empty()));
                    comment.say(Message.Tone.INFO, new Exercise.Comment(Phrase.of("drill.solution"), solution.why()));
                    finish(Attempt.Result.SHOWN);
                    solution.lesson().ifPresent(advice -> comment.add(Optional.of(Phrase.of("review.lesson", advice))));
                    show(found.getValue().at(line.cursor()));
                    playOut(
                            solution.moves(),
                            Math.min(STEP_MILLIS, LINE_MILLIS / solution.moves().size()));
                    // The two moves are set side by side only where the solution speaks of both.
                    marks.set(new ExerciseBoard.Marks<>(
                            false,
                            solution.lit(),
                            tried.filter(move -> solution.lesson().isPresent()),
                            solution.moves().stream().findFirst()));
                });
    }

    private void ask(Exercise<P, M> made, History<P, M> line) {
        Attempt attempt = round.now().attempt();
        exercise = made;
        session.send(new Command.Begin<>(Game.of(line, new Purpose.Solving()).withNotes(attempt.notes())));
        target.set(made.target());
        pictures.set(made.pictures(line, Optional.empty()));
        comment.add(
                round.is(Round.Kind.DUE)
                        ? Optional.of(Phrase.of("drill.varied"))
                        : round.chapter().map(Chapter::rule));
        keep(attempt);
        Exercise.Comment goal = made.goal();
        say(
                Message.Tone.INFO,
                line.cursor() == start().cursor() ? goal : new Exercise.Comment(goal.title(), goal.text()),
                Optional.empty(),
                Optional.empty());
    }

    private void follow(Event<P, M> event) {
        if (event instanceof Event.Held<P, M> held) {
            Exercise<P, M> asked = exercise();
            boolean insists = warnedOf.equals(Optional.of(held.move()));
            think(
                    () -> Heard.of(asked, held.game().history(), held.move(), insists),
                    heard -> hear(held.move(), heard));
        } else if (event instanceof Event.Refused<P, M> refused) {
            comment.refuse(refused.reason());
        } else if (event instanceof Event.Annotated && phase.get() == Phase.ASKING) {
            keep(round.now().attempt());
        } else if (event instanceof Event.Started || event instanceof Event.Moved) {
            warnedOf = Optional.empty();
            hintsOnThisMove = 0;
            played.set(event.game().history().movesFrom(start().cursor()).stream()
                    .map(codec::token)
                    .toList());
        }
    }

    private <T> void think(Supplier<T> work, Consumer<T> done) {
        phase.set(Phase.JUDGING);
        comment.forgetRefusal();
        worker.run(work, done, unreadable -> {
            round.skip();
            next();
        });
    }

    private void hear(M move, Heard<P, M> heard) {
        Exercise.Outcome outcome = heard.judgement().outcome();
        Exercise.Comment said = heard.judgement().comment();
        pictures.set(heard.pictures());
        if (heard.warning().isPresent()) {
            Exercise.Comment why = heard.warning().get();
            warnedOf = Optional.of(move);
            countHint();
            say(
                    Message.Tone.BAD,
                    new Exercise.Comment(why.title(), why.text().then(Phrase.of("lesson.insist")), why.lit()),
                    warnedOf,
                    Optional.empty());
            return;
        }
        if (outcome != Exercise.Outcome.WRONG) {
            show(heard.line());
            session.send(new Command.Play<>(move));
        }
        switch (outcome) {
            case WRONG, LOST -> miss(said, Optional.of(move).filter(unused -> outcome == Exercise.Outcome.WRONG));
            case GO_ON -> {
                keep(round.now().attempt());
                say(Message.Tone.INFO, said, Optional.empty(), Optional.empty());
            }
            case SOLVED, LATE -> {
                comment.say(Message.Tone.GOOD, said);
                boolean isClean = outcome == Exercise.Outcome.SOLVED
                        && round.now().attempt().wrongTries() == 0;
                if (isClean && (round.is(Round.Kind.PUZZLES) || round.is(Round.Kind.DAILY))) {
                    rewards.celebrate();
                } else {
                    rewards.play(Sound.WIN);
                }
                finish(isClean ? Attempt.Result.SOLVED : Attempt.Result.CORRECTED);
            }
        }
    }

    /** In a rush there is no second try. */
    private void miss(Exercise.Comment said, Optional<M> tried) {
        rewards.play(Sound.FEEDBACK);
        keep(round.now().attempt().withWrongTry());
        if (round.is(Round.Kind.RUSH)) {
            comment.say(Message.Tone.BAD, said);
            finish(Attempt.Result.SHOWN);
            return;
        }
        if (!round.is(Round.Kind.CHAPTER)) {

            comment.add(Optional.of(Phrase.of(round.now().isRated() ? "puzzle.missed" : "drill.try-again")));
        }
        say(Message.Tone.BAD, said, tried, Optional.empty());
    }

    /** Says something, and waits for a move. */
    private void say(Message.Tone tone, Exercise.Comment said, Optional<M> tried, Optional<M> pointed) {
        comment.say(tone, said);
        marks.set(new ExerciseBoard.Marks<>(true, said.lit(), tried, pointed));
        phase.set(Phase.ASKING);
    }

    /** Puts a line on the board, unless it is there. */
    private void show(History<P, M> line) {
        if (!line.position().equals(session.position())) {
            session.send(new Command.Begin<>(Game.of(line, new Purpose.Solving())
                    .withNotes(session.game().notes())));
        }
    }

    private void playOut(List<M> moves, long millis) {
        if (!moves.isEmpty()) {
            session.send(new Command.Play<>(moves.get(0), Stamp.Author.COACH));
            worker.pause(millis, () -> playOut(moves.subList(1, moves.size()), millis));
        }
    }

    /** Stores the round, with an attempt that is brought up to date with the board. */
    private void keep(Attempt attempt) {
        List<String> accepted = session.game().history().movesFrom(start().cursor()).stream()
                .map(codec::write)
                .toList();
        round.keep(attempt.withBoard(accepted, session.game().notes()));
    }

    private void finish(Attempt.Result result) {
        keep(round.now().attempt());
        boolean isUnrated = round.is(Round.Kind.PUZZLES) && !round.now().isRated();
        comment.add(
                isUnrated
                        ? Optional.of(Phrase.of("puzzle.unrated"))
                        : round.chapter().map(Chapter::rule));
        marks.set(ExerciseBoard.Marks.plain(false));
        phase.set(Phase.ANSWERED);
        round.finish(
                result,
                change -> comment.add(Optional.of(Phrase.of(
                        result == Attempt.Result.SOLVED ? "puzzle.gained" : "puzzle.lost", Math.abs(change)))));
        // After a miss the clock stands, and the reason can be read.
        if (round.is(Round.Kind.RUSH) && result == Attempt.Result.SOLVED) {
            worker.pause(STEP_MILLIS, this::next);
        }
    }

    private void end() {
        marks.set(ExerciseBoard.Marks.plain(false));
        ending.show(round.now(), round.chapter(), isReward -> {
            phase.set(Phase.ROUND_OVER);
            if (isReward) {
                rewards.celebrate();
            }
        });
    }

    private Exercise<P, M> exercise() {
        return Objects.requireNonNull(exercise);
    }
}
