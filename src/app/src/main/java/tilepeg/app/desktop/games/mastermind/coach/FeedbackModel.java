package tilepeg.app.desktop.games.mastermind.coach;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/** The black and the white pegs of a feedback that the player is setting. */
public final class FeedbackModel {
    private final ObjectProperty<Feedback> shown = new SimpleObjectProperty<>(Feedback.NONE);
    private final Selection<Integer> black;
    private final Selection<Integer> white;
    private int pegs = Rules.CLASSIC.pegs();

    /** It only asks for each change, and shows what it is then given. */
    public FeedbackModel(Consumer<Feedback> ask) {
        black = Selection.ofRange(Phrase.of("maker.black"), 0, pegs, 0)
                .following(
                        shown.map(Feedback::black),
                        count -> ask.accept(Feedback.fitted(count, shown.get().white(), pegs)));
        white = Selection.ofRange(Phrase.of("maker.white"), 0, pegs, 0)
                .following(
                        shown.map(Feedback::white),
                        count -> ask.accept(Feedback.fitted(shown.get().black(), count, pegs)));
    }

    public Selection<Integer> black() {
        return black;
    }

    public Selection<Integer> white() {
        return white;
    }

    public void show(Feedback feedback, int holes) {
        pegs = holes;
        shown.set(Feedback.fitted(Math.min(holes, feedback.black()), feedback.white(), holes));
        List.of(black, white).forEach(count -> count.offer(Selection.range(0, holes)));
    }
}
