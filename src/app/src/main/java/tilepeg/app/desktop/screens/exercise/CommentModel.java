package tilepeg.app.desktop.screens.exercise;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.learn.Exercise;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** What the coach says beside an exercise: its message, over which a refusal may lie for a while, and a line below it. */
public final class CommentModel {
    private final Function<Phrase, String> words;
    private final ObjectProperty<Message> said = new SimpleObjectProperty<>(Message.NONE);
    private final ObjectProperty<Optional<Message>> refusal = new SimpleObjectProperty<>(Optional.empty());
    private final Live<Message> message =
            Live.following(Bindings.createObjectBinding(() -> refusal.get().orElse(said.get()), refusal, said));
    private final Live<String> lesson = new Live<>("");

    CommentModel(Function<Phrase, String> words) {
        this.words = words;
    }

    public Live<Message> getMessage() {
        return message;
    }

    public Live<String> getLesson() {
        return lesson;
    }

    void say(Message.Tone tone, Exercise.Comment comment) {
        forgetRefusal();
        said.set(new Message(tone, words.apply(comment.title()), words.apply(comment.text())));
    }

    void add(Optional<Phrase> line) {
        lesson.set(line.map(Words::of).orElse(""));
    }

    void refuse(Phrase reason) {
        refusal.set(Optional.of(Message.refusal(reason)));
    }

    void forgetRefusal() {
        refusal.set(Optional.empty());
    }
}
