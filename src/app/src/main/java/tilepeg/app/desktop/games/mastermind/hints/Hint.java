package tilepeg.app.desktop.games.mastermind.hints;

import java.util.List;
import java.util.Optional;
import tilepeg.coach.mastermind.deduction.Outlook;
import tilepeg.coach.mastermind.proof.Step;
import tilepeg.engine.game.Phrase;

/**
 * What a hint's card shows.
 *
 * @param steps all that have been told. With no remark, the last is the one in hand
 */
public record Hint(List<Step> steps, Optional<Remark> remark) {
    /**
     * Something that is said under the steps.
     *
     * @param isStep whether it points at the next step, and so has its number
     */
    public record Remark(Phrase title, Phrase text, boolean isStep, Optional<Outlook> outlook) {
        public Remark(Phrase title, Phrase text) {
            this(title, text, false, Optional.empty());
        }
    }
}
