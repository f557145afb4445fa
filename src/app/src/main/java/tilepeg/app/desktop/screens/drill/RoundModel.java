package tilepeg.app.desktop.screens.drill;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.screens.Rewards;
import tilepeg.app.desktop.screens.TrainingModel;
import tilepeg.app.desktop.sound.Sound;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.session.SessionActions;
import tilepeg.app.session.training.Drill;
import tilepeg.app.session.training.Judgement;
import tilepeg.app.session.training.Trainer;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** A round of drills: each is made, answered and judged, and at the end there is a result. */
public final class RoundModel {
    /** What the board is to show. */
    record Shown(Drill drill, Optional<String> answer, Optional<String> best) {}

    private final Trainer<?, ?> trainer;
    private final Queue<TrainingModel.Task> waiting;
    private final List<Drill> missed = new ArrayList<>();
    private final Function<Phrase, String> words;
    private final Phrase question;
    private final LatestTask worker;
    private final ObjectProperty<Optional<Shown>> shown = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty judged = new SimpleBooleanProperty();
    private final ObjectProperty<Message> message = new SimpleObjectProperty<>(Message.NONE);
    private final ReadOnlyObjectWrapper<String> lesson = new ReadOnlyObjectWrapper<>("");
    private final ReadOnlyObjectWrapper<String> progress = new ReadOnlyObjectWrapper<>("");
    private final ReadOnlyObjectWrapper<Boolean> over = new ReadOnlyObjectWrapper<>(false);
    private final ReadOnlyObjectWrapper<Message> result = new ReadOnlyObjectWrapper<>(Message.NONE);
    private Rewards rewards = Rewards.NONE;
    private int answered;
    private boolean someComeBack;

    RoundModel(
            TrainingModel<?, ?> game, List<TrainingModel.Task> tasks, Phrase question, Function<Phrase, String> words) {
        this.question = question;
        this.words = words;
        trainer = game.trainer();
        waiting = new ArrayDeque<>(tasks);
        worker = new LatestTask(game.library().threads());
    }

    public String getLesson() {
        return lesson.get();
    }

    public ReadOnlyObjectProperty<String> lessonProperty() {
        return lesson.getReadOnlyProperty();
    }

    public String getProgress() {
        return progress.get();
    }

    public ReadOnlyObjectProperty<String> progressProperty() {
        return progress.getReadOnlyProperty();
    }

    public boolean isOver() {
        return over.get();
    }

    public ReadOnlyObjectProperty<Boolean> overProperty() {
        return over.getReadOnlyProperty();
    }

    public Message getResult() {
        return result.get();
    }

    public ReadOnlyObjectProperty<Message> resultProperty() {
        return result.getReadOnlyProperty();
    }

    ObservableValue<Optional<Shown>> shown() {
        return shown;
    }

    ObservableValue<Boolean> judged() {
        return judged;
    }

    ObservableValue<Boolean> canRetry() {
        return over.map(ended -> ended && !missed.isEmpty());
    }

    ObservableValue<Message> message() {
        return message;
    }

    void showWith(Rewards given) {
        rewards = given;
    }

    /** Goes on to the next drill, or to the result. */
    void next() {
        judged.set(false);
        shown.set(Optional.empty());
        lesson.set("");
        if (waiting.isEmpty()) {
            finish();
            return;
        }
        TrainingModel.Task task = waiting.element();
        progress.set(Words.of("drill.progress", answered + 1, answered + waiting.size()));
        message.set(Message.of(Message.Tone.QUIET, Phrase.of("drill.making")));
        worker.run(
                task.maker(),
                made -> made.ifPresentOrElse(drill -> ask(drill, task.lesson()), this::skip),
                unreadable -> skip());
    }

    /** A further round, of the drills that were missed. It changes no schedule, since their answers have just been seen. */
    void retry() {
        missed.stream().map(TrainingModel.Task::once).forEach(waiting::add);
        missed.clear();
        answered = 0;
        over.set(false);
        next();
    }

    void answer(String move) {
        shown.get().filter(now -> now.answer.isEmpty()).map(Shown::drill).ifPresent(drill -> {
            message.set(Message.of(Message.Tone.QUIET, Phrase.of("coach.thinking")));
            shown.set(Optional.of(new Shown(drill, Optional.of(move), Optional.empty())));
            worker.run(
                    () -> trainer.judge(drill.position(), move),
                    judgement -> hear(drill, move, judgement),
                    unreadable -> skip());
        });
    }

    /** Work that was under way when the screen was left is begun again. */
    void setAway(boolean away) {
        worker.cancel();
        if (!away && !judged.get() && !over.get()) {
            next();
        }
    }

    private void skip() {
        waiting.remove();
        next();
    }

    private void ask(Drill drill, boolean withLesson) {
        message.set(Message.of(
                Message.Tone.INFO,
                withLesson ? Phrase.of("drill.avoid", trainer.title(drill.theme())) : Phrase.of("drill.your-move"),
                question));
        lesson.set(withLesson ? Words.capitalised(Words.of(trainer.lesson(drill.theme()))) : "");
        shown.set(Optional.of(new Shown(drill, Optional.empty(), Optional.empty())));
    }

    private void hear(Drill drill, String move, Judgement judgement) {
        waiting.remove().answered().ifPresent(schedule -> {
            schedule.accept(judgement.good());
            someComeBack |= !judgement.good();
        });
        answered++;
        if (!judgement.good()) {
            missed.add(drill);
        }
        rewards.play(judgement.good() ? Sound.WIN : Sound.FEEDBACK);
        message.set(new Message(
                judgement.good() ? Message.Tone.GOOD : Message.Tone.BAD,
                Words.of(judgement.good() ? "drill.good" : "drill.bad"),
                words.apply(judgement.why())));
        lesson.set(judgement
                .lesson()
                .map(advice -> Words.of("review.lesson", advice))
                .orElse(""));
        shown.set(Optional.of(new Shown(drill, Optional.of(move), Optional.of(judgement.best()))));
        judged.set(true);
    }

    private void finish() {
        boolean perfect = answered > 0 && missed.isEmpty();
        progress.set("");
        result.set(
                answered == 0
                        ? Message.of(Message.Tone.INFO, Phrase.of("drill.none"))
                        : Message.of(
                                perfect ? Message.Tone.REWARD : Message.Tone.INFO,
                                Phrase.of("drill.result", answered - missed.size(), answered),
                                Phrase.of(
                                        perfect
                                                ? "drill.result.all"
                                                : someComeBack ? "drill.result.some" : "drill.result.again",
                                        SessionActions.RESTART.keyName())));
        over.set(true);
        if (perfect) {
            rewards.celebrate();
        }
    }
}
