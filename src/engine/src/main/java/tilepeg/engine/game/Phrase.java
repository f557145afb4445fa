package tilepeg.engine.game;

import java.util.List;

/**
 * Something to tell a person, before it has a language: the key of a message, and what fills its gaps. An argument may
 * be a phrase itself, or a list.
 */
public record Phrase(String key, List<Object> arguments) {
    public static Phrase of(String key, Object... arguments) {
        return new Phrase(key, List.of(arguments));
    }

    /** This sentence, and then another. */
    public Phrase then(Phrase next) {
        return of("spaced", this, next);
    }
}
