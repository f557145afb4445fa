package tilepeg.app.library.database;

import tilepeg.engine.game.Phrase;

/** Something about the library that the player should know. */
public record Notice(Kind kind, Phrase text) {
    /** What has happened. */
    public enum Kind {
        NOT_SAVING,
        SAVING_AGAIN,
        /** Something that happened once, and needs nothing done. */
        NEWS
    }
}
