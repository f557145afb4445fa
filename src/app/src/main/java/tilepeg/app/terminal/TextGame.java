package tilepeg.app.terminal;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.jline.utils.AttributedString;
import tilepeg.app.input.Key;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.Session;

/** One game, as the pipe and the terminal see it. */
public interface TextGame {
    Session<?, ?> session();

    Keymap<?, ?> keymap(MoveKeys chosen);

    /** Reads one input from a pipe, and acts on it. False at the end of the input. As a rule, each character is a key, whatever the settings. */
    default boolean playFrom(TextInput input) throws IOException {
        OptionalInt character = input.character();
        character.ifPresent(typed -> keymap(MoveKeys.WASD).type(Key.typing(typed), SessionActions.QUIT));
        return character.isPresent();
    }

    /** The board for a pipe's frame: plain text, with no empty line. */
    List<String> plainBoard();

    /** The title, figures and board for a terminal, from the roomiest way to draw them to the tightest. */
    List<List<AttributedString>> pictures();

    /** What the game has to say just now: a result, a refusal or the goal. */
    String remark();

    /** A short reminder of the keys. */
    String keys(MoveKeys chosen);
}
