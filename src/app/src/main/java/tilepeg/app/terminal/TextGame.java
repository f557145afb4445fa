package tilepeg.app.terminal;

import java.io.IOException;
import java.util.List;
import org.jline.utils.AttributedString;
import tilepeg.app.play.Play;

/** One game, as the pipe and the terminal see it. */
public interface TextGame {
    Play<?, ?> play();

    /** Reads one input from a pipe, and acts on it. False at the end of the input. */
    boolean playFrom(TextInput input) throws IOException;

    /** The board for a pipe's frame: plain text, with no empty line. */
    List<String> plainBoard();

    /** The title, figures and board for a terminal, from the roomiest way to draw them to the tightest. */
    List<List<AttributedString>> pictures();

    /** What the game has to say just now: a result, a refusal or the goal. */
    String remark();

    /** A short reminder of the keys. */
    String keys();
}
