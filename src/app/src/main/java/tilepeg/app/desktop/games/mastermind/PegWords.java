package tilepeg.app.desktop.games.mastermind;

import tilepeg.app.desktop.controls.Drawn;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;

/** Words a phrase so that each code in it is drawn as pegs. */
final class PegWords {
    private PegWords() {}

    static String of(Phrase phrase) {
        return Words.of(marked(phrase));
    }

    static Message message(Message.Tone tone, Phrase title, Phrase detail) {
        return new Message(tone, of(title), of(detail));
    }

    private static Phrase marked(Phrase phrase) {
        return new Phrase(
                phrase.key(),
                phrase.arguments().stream()
                        .map(argument -> argument instanceof Code code
                                ? Drawn.of(code.toString())
                                : argument instanceof Phrase inner ? marked(inner) : argument)
                        .toList());
    }
}
