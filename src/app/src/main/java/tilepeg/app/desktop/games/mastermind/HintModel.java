package tilepeg.app.desktop.games.mastermind;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.games.mastermind.MastermindPhrases;
import tilepeg.app.games.mastermind.MastermindReviewer;
import tilepeg.app.games.mastermind.RowEditor;
import tilepeg.app.session.Command;
import tilepeg.app.session.Session;
import tilepeg.coach.mastermind.deduction.Outlook;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** A hint in two steps: first what the clues leave open, then the best guess, placed in the row. */
final class HintModel {
    private final Session<Mastermind, Code> session;
    private final MastermindReviewer reviewer;
    private final RowEditor row;
    private final Runnable changed;
    private final LatestTask worker;
    private int stepsAsked;
    private Optional<Outlook> outlook = Optional.empty();
    private Optional<Advice> advice = Optional.empty();

    HintModel(GameModel<Mastermind, Code> game, MastermindReviewer reviewer, RowEditor row, Runnable changed) {
        this.reviewer = reviewer;
        this.row = row;
        this.changed = changed;
        session = game.session();
        worker = new LatestTask(game.threads());
    }

    /** Goes one step further. The search for the guess starts with the first, so that the second rarely waits. */
    void ask() {
        session.send(new Command.TakeHelp<>());
        if (++stepsAsked == 1) {
            Rules rules = session.position().rules();
            List<Clue> clues = session.position().clues();
            worker.run(() -> reviewer.coach(rules).outlook(clues), found -> {
                outlook = Optional.of(found);
                changed.run();
                worker.run(() -> reviewer.coach(rules).adviseToWin(clues), best -> {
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

    /** The colours that the player has been told cannot be in a hole. */
    List<Integer> ruledOut(int hole) {
        return outlook.filter(known -> hole < known.colours().size())
                .map(known -> IntStream.rangeClosed(
                                1, session.position().rules().colours())
                        .boxed()
                        .filter(colour -> !known.colours().get(hole).contains(colour))
                        .toList())
                .orElse(List.of());
    }

    Optional<Message> message() {
        if (stepsAsked > 1 && advice.isPresent()) {
            return advice.map(best -> PegWords.message(
                    Message.Tone.INFO, MastermindPhrases.headline(best), MastermindPhrases.promise(best)));
        }
        if (stepsAsked == 1 && outlook.isPresent()) {
            int hole = row.draft().hasChosenHole() ? row.draft().chosen() : 0;
            return outlook.map(open -> PegWords.message(
                    Message.Tone.INFO,
                    MastermindPhrases.remaining(open.remaining()),
                    Phrase.of(
                            "mastermind.hole-can-hold",
                            hole + 1,
                            new Code(open.colours().get(hole)))));
        }
        return isAsked() ? Optional.of(Message.of(Message.Tone.INFO, Phrase.of("coach.thinking"))) : Optional.empty();
    }

    /** Whether the row holds the coach's guess, which may well be a code that the clues rule out. */
    boolean isInRow() {
        return stepsAsked > 1
                && advice.isPresent()
                && advice.map(Advice::guess).equals(row.draft().code());
    }

    boolean isAsked() {
        return stepsAsked > 0;
    }

    private void placeIfAsked() {
        if (stepsAsked > 1) {
            advice.ifPresent(best -> row.fill(best.guess()));
        }
        changed.run();
    }
}
