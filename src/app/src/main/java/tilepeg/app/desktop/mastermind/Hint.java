package tilepeg.app.desktop.mastermind;

import java.util.List;
import java.util.Optional;
import tilepeg.app.desktop.shell.Background;
import tilepeg.app.desktop.shell.Message;
import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.play.mastermind.MastermindWords;
import tilepeg.coach.mastermind.Advice;
import tilepeg.coach.mastermind.Outlook;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Rules;

/** A hint in two steps: first what the clues leave open, then the best guess, placed in the row. */
final class Hint {
    private final MastermindPlay play;
    private final Runnable changed;
    private final Background worker = new Background();
    private int stepsAsked;
    private Optional<Outlook> outlook = Optional.empty();
    private Optional<Advice> advice = Optional.empty();

    Hint(MastermindPlay play, Runnable changed) {
        this.play = play;
        this.changed = changed;
    }

    /** Goes one step further. The search for the guess starts with the first, so that the second rarely waits. */
    void ask() {
        play.markAssisted();
        if (++stepsAsked == 1) {
            Rules rules = play.position().rules();
            List<Clue> clues = play.position().clues();
            worker.run(() -> play.reviewer().coach(rules).outlook(clues), found -> {
                outlook = Optional.of(found);
                changed.run();
                worker.run(() -> play.reviewer().coach(rules).adviseToWin(clues), best -> {
                    advice = Optional.of(best);
                    placeIfAsked();
                });
            });
        }
        placeIfAsked();
    }

    /** Forgets the hint, because the position has changed. */
    void clear() {
        worker.cancel();
        stepsAsked = 0;
        outlook = Optional.empty();
        advice = Optional.empty();
    }

    /** Whether the player has been told that a colour cannot be in a hole. */
    boolean rulesOut(int hole, int colour) {
        return outlook.filter(known -> hole < known.colours().size()
                        && !known.colours().get(hole).contains(colour))
                .isPresent();
    }

    Optional<Message> message() {
        if (stepsAsked > 1 && advice.isPresent()) {
            return Optional.of(new Message(
                    Message.Tone.INFO, MastermindWords.headline(advice.get()), MastermindWords.promise(advice.get())));
        }
        if (stepsAsked == 1 && outlook.isPresent()) {
            return Optional.of(new Message(
                    Message.Tone.INFO,
                    MastermindWords.remaining(outlook.get().remaining()),
                    MastermindWords.colours(outlook.get())));
        }
        return stepsAsked > 0
                ? Optional.of(new Message(Message.Tone.INFO, "", "The coach is thinking."))
                : Optional.empty();
    }

    /** Whether the row holds the coach's guess, which may well be a code that the clues rule out. */
    boolean isInRow() {
        return stepsAsked > 1
                && advice.isPresent()
                && advice.map(Advice::guess).equals(play.row().draft().code());
    }

    int stepsAsked() {
        return stepsAsked;
    }

    private void placeIfAsked() {
        if (stepsAsked > 1) {
            advice.ifPresent(best -> play.row().fill(best.guess()));
        }
        changed.run();
    }
}
