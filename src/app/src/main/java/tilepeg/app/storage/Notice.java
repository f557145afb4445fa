package tilepeg.app.storage;

/** Something about the library that the player should know. */
public record Notice(Kind kind, String text) {
    /** What has happened. */
    public enum Kind {
        NOT_SAVING,
        SAVING_AGAIN,
        /** Something that happened once, and needs nothing done. */
        NEWS
    }
}
