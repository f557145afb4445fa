package tilepeg.app.session.definition;

import java.util.function.Consumer;

/**
 * Where the console lines go. Scripts rely on them to the letter.
 *
 * @param revealsSecrets whether a game prints at its start what it hides from the player
 */
public record Console(Consumer<String> out, boolean revealsSecrets) {
    public void print(String line) {
        out.accept(line);
    }
}
