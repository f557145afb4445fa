package tilepeg.app.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/** Plays with a script. Each input is answered by a frame: console lines, the board, and one empty line. */
public final class Pipe {
    private Pipe() {}

    /** Returns after a quit, at the end of the input, or when nobody reads the output any more. */
    public static void play(TextGame game, HeldLines console, InputStream in, PrintStream out) throws IOException {
        TextInput input = new TextInput(in);

        boolean goesOn = true;
        while (goesOn) {
            StringBuilder frame = new StringBuilder();
            console.take().forEach(line -> frame.append(line).append('\n'));
            game.plainBoard().forEach(line -> frame.append(line).append('\n'));
            out.print(frame.append('\n'));
            // Checking for an error also flushes.
            goesOn = !out.checkError() && !game.session().hasQuit() && game.playFrom(input);
        }
    }
}
