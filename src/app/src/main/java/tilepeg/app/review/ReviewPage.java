package tilepeg.app.review;

import java.util.Optional;
import tilepeg.engine.game.Phrase;

/**
 * What a review says of one move.
 *
 * @param name which move it is
 * @param cost what it cost, or how it stood, in a few words
 * @param lesson what to do next time
 */
public record ReviewPage(Phrase name, Phrase title, Tone tone, Phrase cost, Phrase text, Optional<Phrase> lesson) {
    /** Only a slip is bad. */
    public enum Tone {
        GOOD,
        PLAIN,
        BAD
    }
}
