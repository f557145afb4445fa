package tilepeg.app.desktop.window;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import tilepeg.app.input.Key;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Question;
import tilepeg.app.session.Session;
import tilepeg.engine.game.Phrase;

/**
 * The question that is open in the window. The session on the screen asks it and takes its answer, so that both reach the
 * console; on a screen with no session there is only the question whether to quit.
 */
final class Prompt {
    private final Runnable changed;
    private Optional<Session<?, ?>> session = Optional.empty();
    private Runnable stopListening = () -> {};
    private final ObjectProperty<Optional<Boolean>> pointedAt = new SimpleObjectProperty<>(Optional.empty());
    private boolean asksItself;
    private boolean quit;

    Prompt(Runnable changed) {
        this.changed = changed;
    }

    void follow(Optional<Session<?, ?>> next) {
        stopListening.run();
        session = next;
        stopListening = next.map(followed -> followed.listen(event -> {
                    // A yes is followed by Left, and only then may the window close.
                    if (event instanceof Event.Asked
                            || event instanceof Event.Left
                            || event instanceof Event.Answered<?, ?> answer && !answer.yes()) {
                        changed.run();
                    }
                }))
                .orElse(() -> {});
    }

    Optional<Question> question() {
        return asksItself ? Optional.of(Question.QUIT) : session.flatMap(Session::question);
    }

    Phrase consequence(Question asked) {
        return session.map(asking -> asking.consequenceOf(asked)).orElse(asked.consequence());
    }

    /** The answer that Tab has gone to, if any. The Alert's buttons cannot have the focus, since keys may come to either window. */
    ObjectProperty<Optional<Boolean>> pointedAt() {
        return pointedAt;
    }

    /** Tab goes to No first, since Enter alone says yes. */
    void pointOn() {
        pointedAt.set(Optional.of(!pointedAt.get().orElse(true)));
    }

    boolean hasQuit() {
        return quit || session.filter(Session::hasQuit).isPresent();
    }

    void askQuit(Key key) {
        if (session.isPresent()) {
            session.get().send(new Command.Quit<>(), key);
        } else {
            asksItself = true;
            changed.run();
        }
    }

    void answer(Key key, boolean yes) {
        if (asksItself) {
            asksItself = false;
            quit = yes;
            changed.run();
        } else {
            session.ifPresent(asking -> asking.send(new Command.Answer<>(yes), key));
        }
    }
}
