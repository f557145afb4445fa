package tilepeg.app.desktop.screens.exercise;

import java.util.List;
import java.util.Map;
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
import tilepeg.app.learn.Attempt;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Round;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.text.Words;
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

    /** What a move came to. One that is held back has a warning, and no judgement yet. */
    private record Heard<P extends Position<P, M>, M>(
            Optional<Exercise.Comment> warning,
            Exercise.Judgement judgement,
            History<P, M> line,
            List<Exercise.Picture<P>> pictures) {}

    private final LearningModel<P, M> learning;
    private final GameCodec<P, M> codec;
    private final Function<Phrase, String> words;
    private final Session<P, M> session;
    private final LatestTask worker;
    private final RoundModel<P, M> round;
    private final EndingModel ending;
    private final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.MAKING);
    private final ObjectProperty<ExerciseBoard.Marks<M>> marks =
            new SimpleObjectProperty<>(ExerciseBoard.Marks.plain(false));
    private final ObjectProperty<Message> said = new SimpleObjectProperty<>(Message.NONE);
    private final ObjectProperty<Optional<Message>> refusal = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<Exercise.Picture<P>>> pictures = new SimpleObjectProperty<>(List.of());
    private final Live<Message> message =
            Live.following(Bindings.createObjectBinding(() -> refusal.get().orElse(said.get()), refusal, said));
    private final Live<String> lesson = new Live<>("");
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
        this.learning = learning;
        this.words = words;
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

    public Live<Message> getMessage() {
        return message;
    }

    public Live<String> getLesson() {
        return lesson;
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
                ended -> ended && (startsAfresh() || !round.now().missed().isEmpty()));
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
        said.set(Message.of(Message.Tone.QUIET, Phrase.of("drill.making")));
        round.next(made -> made.ifPresentOrElse(this::ask, this::end));
    }

    /** A further round: the same chapter, a new rush, or what was missed. */
    void repeat() {
        Consumer<Round> begin = fresh -> {
            round.begin(fresh);
            next();
        };
        if (startsAfresh()) {
            learning.round(round.now().source(), begin);
        } else {
            begin.accept(round.now().again());
        }
    }

    /** Takes back the moves so far. It costs nothing. */
    void startOver() {
        worker.cancel();
        show(start());
        keep(round.now().attempt());
        ask(exercise());
    }

    /** For a hint that the board gives. */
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
                    said.set(new Message(Message.Tone.INFO, Words.of("drill.solution"), words.apply(solution.why())));
                    solution.lesson().ifPresent(advice -> lesson.set(Words.of("review.lesson", advice)));
                    pictures.set(asked.pictures(line, Optional.empty()));
                    finish(Attempt.Result.SHOWN);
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

    private boolean startsAfresh() {
        return round.is(Round.Kind.CHAPTER) || round.is(Round.Kind.RUSH);
    }

    private void ask(Exercise<P, M> made) {
        Attempt attempt = round.now().attempt();
        History<P, M> line = made.start();
        for (String move : attempt.moves()) {
            line = made.after(line, List.of(codec.read(line.position(), move)));
        }
        exercise = made;
        session.send(new Command.Begin<>(Game.of(line, new Purpose.Solving()).withNotes(attempt.notes())));
        target.set(made.target());
        pictures.set(made.pictures(line, Optional.empty()));
        lesson.set(round.chapter().map(chapter -> Words.of(chapter.rule())).orElse(""));
        round.keep(attempt);
        Exercise.Comment goal = made.goal();
        say(
                Message.Tone.INFO,
                attempt.moves().isEmpty() ? goal : new Exercise.Comment(goal.title(), goal.text()),
                Optional.empty(),
                Optional.empty());
    }

    private void follow(Event<P, M> event) {
        if (event instanceof Event.Held<P, M> held) {
            Exercise<P, M> asked = exercise();
            boolean insists = warnedOf.equals(Optional.of(held.move()));
            think(() -> weigh(asked, held.game().history(), held.move(), insists), heard -> hear(held.move(), heard));
        } else if (event instanceof Event.Refused<P, M> refused) {
            refusal.set(Optional.of(Message.refusal(refused.reason())));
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

    private Heard<P, M> weigh(Exercise<P, M> asked, History<P, M> line, M move, boolean insists) {
        Optional<Exercise.Comment> warning = insists ? Optional.empty() : asked.warning(line, move);
        Exercise.Judgement judgement = asked.judge(line, move);
        boolean isRefused = warning.isPresent() || judgement.outcome() == Exercise.Outcome.WRONG;
        return new Heard<>(
                warning,
                judgement,
                isRefused ? line : asked.dealtFor(line, move),
                asked.pictures(line, Optional.of(move).filter(unused -> isRefused)));
    }

    private <T> void think(Supplier<T> work, Consumer<T> done) {
        phase.set(Phase.JUDGING);
        forgetRefusal();
        worker.run(work, done, unreadable -> {
            round.skip();
            next();
        });
    }

    private void hear(M move, Heard<P, M> heard) {
        Exercise.Outcome outcome = heard.judgement.outcome();
        Exercise.Comment comment = heard.judgement.comment();
        pictures.set(heard.pictures);
        if (heard.warning.isPresent()) {
            Exercise.Comment why = heard.warning.get();
            warnedOf = Optional.of(move);
            say(
                    Message.Tone.BAD,
                    new Exercise.Comment(why.title(), why.text().then(Phrase.of("lesson.insist")), why.lit()),
                    warnedOf,
                    Optional.empty());
            return;
        }
        if (outcome != Exercise.Outcome.WRONG) {
            show(heard.line);
            session.send(new Command.Play<>(move));
        }
        switch (outcome) {
            case WRONG, LOST -> miss(comment, Optional.of(move).filter(unused -> outcome == Exercise.Outcome.WRONG));
            case GO_ON -> {
                keep(round.now().attempt());
                say(Message.Tone.INFO, comment, Optional.empty(), Optional.empty());
            }
            case SOLVED, LATE -> {
                said.set(worded(Message.Tone.GOOD, comment));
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
    private void miss(Exercise.Comment comment, Optional<M> tried) {
        rewards.play(Sound.FEEDBACK);
        keep(round.now().attempt().withWrongTry());
        if (round.is(Round.Kind.RUSH)) {
            said.set(worded(Message.Tone.BAD, comment));
            finish(Attempt.Result.SHOWN);
            return;
        }
        if (!round.is(Round.Kind.CHAPTER)) {
            lesson.set(Words.of("drill.try-again"));
        }
        say(Message.Tone.BAD, comment, tried, Optional.empty());
    }

    /** Says something, and waits for a move. */
    private void say(Message.Tone tone, Exercise.Comment comment, Optional<M> tried, Optional<M> pointed) {
        forgetRefusal();
        said.set(worded(tone, comment));
        marks.set(new ExerciseBoard.Marks<>(true, comment.lit(), tried, pointed));
        phase.set(Phase.ASKING);
    }

    private Message worded(Message.Tone tone, Exercise.Comment comment) {
        return new Message(tone, words.apply(comment.title()), words.apply(comment.text()));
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
        if (!round.is(Round.Kind.CHAPTER) && result != Attempt.Result.SHOWN) {
            lesson.set("");
        }
        if (round.is(Round.Kind.PUZZLES)) {
            lesson.set(round.now().attempt().wasHintedFirst() ? Words.of("puzzle.unrated") : "");
        }
        marks.set(ExerciseBoard.Marks.plain(false));
        phase.set(Phase.ANSWERED);
        round.finish(
                result,
                change -> lesson.set(
                        Words.of(result == Attempt.Result.SOLVED ? "puzzle.gained" : "puzzle.lost", Math.abs(change))));
        if (round.is(Round.Kind.RUSH)) {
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
