package tilepeg.app.storage;

import java.sql.SQLException;

/** Something that is waiting to be written to the library. */
abstract class Pending {
    /** Writes it, and returns what to do once that write is committed. */
    abstract Runnable write(Sql sql, long now) throws SQLException;
}
