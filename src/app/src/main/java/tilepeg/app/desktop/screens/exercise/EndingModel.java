package tilepeg.app.desktop.screens.exercise;

import java.util.Optional;
import java.util.function.Consumer;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Rush;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.learn.course.ChapterResult;
import tilepeg.engine.game.Phrase;

/** What is said when a round is over, and what the player may do then. */
public final class EndingModel {
    private final LearningModel<?, ?> learning;
    private final Live<Message> message = new Live<>(Message.NONE);
    private final Live<Integer> stars = new Live<>(0);

    EndingModel(LearningModel<?, ?> learning) {
        this.learning = learning;
    }

    public Live<Message> getMessage() {
        return message;
    }

    /** Those of a chapter. */
    public Live<Integer> getStars() {
        return stars;
    }

    /** Says when the words are there, and whether they are of something to celebrate. */
    void show(Round round, Optional<Chapter> chapter, Consumer<Boolean> shown) {
        Consumer<Message> say = said -> {
            message.set(said);
            shown.accept(said.tone() == Message.Tone.REWARD);
        };
        stars.set(0);
        if (chapter.isPresent()) {
            learning.stars(chapter.get(), earned -> {
                say.accept(Message.of(
                        tone(earned == ChapterResult.MOST_STARS),
                        Phrase.of("lesson.over"),
                        Phrase.of("lesson.over.stars", earned)));
                stars.set(earned);
            });
        } else if (round.source().kind() == Round.Kind.RUSH) {
            learning.noteRush(
                    round.solved(),
                    best -> say.accept(Message.of(
                            tone(round.solved() > best),
                            Phrase.of("rush.result", round.solved()),
                            Phrase.of(round.missed().size() < Rush.MISSES ? "rush.time-up" : "rush.missed")
                                    .then(
                                            round.solved() > best
                                                    ? Phrase.of("rush.record")
                                                    : Phrase.of("rush.to-beat", best)))));
        } else {
            say.accept(ofDrills(round));
        }
    }

    private static Message ofDrills(Round round) {
        if (round.answered() == 0) {
            return Message.of(Message.Tone.INFO, Phrase.of("drill.none"));
        }
        boolean perfect = round.missed().isEmpty();
        String next = perfect ? "drill.result.all" : round.someComeBack() ? "drill.result.some" : "drill.result.again";
        return Message.of(tone(perfect), Phrase.of("drill.result", round.solved(), round.answered()), Phrase.of(next));
    }

    private static Message.Tone tone(boolean isReward) {
        return isReward ? Message.Tone.REWARD : Message.Tone.INFO;
    }
}
