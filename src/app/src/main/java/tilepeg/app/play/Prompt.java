package tilepeg.app.play;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds a question until the player answers it. Y or Enter confirms, N or Esc cancels, and other keys do nothing. */
public final class Prompt {
    /** Hears what each key did to the question, in the words of a console line. */
    @FunctionalInterface
    public interface Report {
        void keyDid(Key key, String effect);
    }

    private final Report report;
    private final Consumer<Question> confirmed;
    private Runnable changed = () -> {};
    private @Nullable Question open;
    private boolean quit;

    public Prompt(Report report, Consumer<Question> confirmed) {
        this.report = report;
        this.confirmed = confirmed;
    }

    /** Tells a front end whenever a question opens or closes. */
    public void onChange(Runnable listener) {
        changed = listener;
    }

    public Optional<Question> question() {
        return Optional.ofNullable(open);
    }

    public boolean isOpen() {
        return open != null;
    }

    /** Whether the player has confirmed a quit. */
    public boolean hasQuit() {
        return quit;
    }

    public void ask(Key key, Question question) {
        open = question;
        report.keyDid(key, "confirm=" + question.word());
        changed.run();
    }

    /** Takes a key that was pressed while the question is open. */
    public void reply(Key key) {
        switch (key.name()) {
            case "Y", "Enter" -> answer(key, true);
            case "N", "Esc" -> answer(key, false);
            default -> report.keyDid(key, "ignored");
        }
    }

    public void answer(Key key, boolean yes) {
        Question question = open;
        if (question == null) {
            return;
        }
        open = null;
        report.keyDid(key, yes ? "answer=yes" : "answer=no");
        if (yes) {
            quit = question == Question.QUIT;
            confirmed.accept(question);
        }
        changed.run();
    }
}
