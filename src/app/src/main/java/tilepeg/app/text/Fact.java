package tilepeg.app.text;

import tilepeg.engine.game.Phrase;

/** A figure with its name. */
public record Fact(Phrase name, Phrase value) {
    /** The value may be anything that can fill a gap in a phrase. */
    public static Fact of(String nameKey, Object value) {
        return new Fact(Phrase.of(nameKey), Phrase.of("verbatim", value));
    }
}
