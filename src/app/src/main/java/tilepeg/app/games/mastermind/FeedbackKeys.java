package tilepeg.app.games.mastermind;

import java.util.Optional;
import tilepeg.app.input.Key;
import tilepeg.engine.mastermind.Feedback;

/** Sets feedback by keyboard. */
public final class FeedbackKeys {
    private FeedbackKeys() {}

    /** One more black or white peg, and after the most that there is room for, none. Nothing for any other key. */
    public static Optional<Feedback> pressing(Key key, Feedback now, int pegs) {
        if (MastermindKeys.addBlack().has(key)) {
            return Optional.of(Feedback.fitted((now.black() + 1) % (pegs + 1), now.white(), pegs));
        }
        return MastermindKeys.addWhite().has(key)
                ? Optional.of(new Feedback(now.black(), (now.white() + 1) % Math.max(1, pegs - now.black() + 1)))
                : Optional.empty();
    }
}
