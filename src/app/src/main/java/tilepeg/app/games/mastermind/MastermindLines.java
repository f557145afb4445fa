package tilepeg.app.games.mastermind;

import java.util.function.Consumer;
import tilepeg.app.session.Event;
import tilepeg.app.session.Question;
import tilepeg.app.session.definition.Console;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Tokens;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** Prints the console lines of Mastermind. */
record MastermindLines(Console console) implements Consumer<Event<Mastermind, Code>> {

    @Override
    public void accept(Event<Mastermind, Code> event) {
        Mastermind now = event.game().position();
        if (event instanceof Event.Started<Mastermind, Code> started) {
            announce(now, started.isResumed());
        } else if (event instanceof Event.Moved) {
            printGuess(now);
        } else if (event instanceof Event.Refused<Mastermind, Code> refused) {
            console.print("refused: " + Messages.ENGLISH.of(refused.reason()));
        } else if (event instanceof Event.Asked<Mastermind, Code> asked) {
            console.print("confirm=" + Tokens.of(asked.question()));
        } else if (event instanceof Event.Answered<Mastermind, Code> answered) {
            console.print(answered.yes() ? "answer=yes" : "answer=no");
        } else if (event instanceof Event.Ignored<Mastermind, Code> ignored && ignored.underQuestion()) {
            console.print("ignored");
        } else if (event instanceof Event.Left<Mastermind, Code> left) {
            console.print(left.question() == Question.QUIT ? "quit: " + turn(now) : loss(now));
        }
    }

    private void announce(Mastermind now, boolean resumed) {
        Rules rules = now.rules();
        console.print(
                (resumed ? "resumed" : "new game") + ": seed=" + now.seed() + " pegs=" + rules.pegs() + " colours="
                        + rules.colours() + " guesses=" + rules.guesses() + (rules.repeats() ? "" : " repeats=no"));
        if (console.revealsSecrets()) {
            console.print("secret=" + now.secret());
        }
    }

    private void printGuess(Mastermind now) {
        Clue clue = now.lastClue().orElseThrow();
        console.print("guess=" + clue.guess() + " black=" + clue.feedback().black() + " white="
                + clue.feedback().white() + " " + turn(now));
        if (now.isOver()) {
            console.print(now.isWon() ? "won: guesses=" + now.moves() + " secret=" + now.secret() : loss(now));
        }
    }

    private static String loss(Mastermind now) {
        return "lost: secret=" + now.secret();
    }

    private static String turn(Mastermind now) {
        return "turn=" + now.moves() + "/" + now.rules().guesses();
    }
}
