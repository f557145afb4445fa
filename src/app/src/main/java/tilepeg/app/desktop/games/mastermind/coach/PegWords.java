package tilepeg.app.desktop.games.mastermind.coach;

import java.util.List;
import tilepeg.app.desktop.controls.Drawn;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;

/** Words a phrase so that each code in it is drawn as pegs. */
public final class PegWords {
    private PegWords() {}

    public static String of(Phrase phrase) {
        return Words.of(phrase.map(part -> part instanceof Code code ? Drawn.of(code.toString()) : part));
    }

    public static Message message(Message.Tone tone, Phrase title, Phrase detail) {
        return new Message(tone, of(title), of(detail));
    }

    /** Says how a row, counted from 0, rules a code out. */
    public static Message ruledOut(Code code, List<Clue> clues, int row) {
        return Message.of(
                Message.Tone.BAD,
                Phrase.of("mastermind.ruled-out", row + 1),
                MastermindPhrases.wouldHave(code, clues.get(row)));
    }
}
