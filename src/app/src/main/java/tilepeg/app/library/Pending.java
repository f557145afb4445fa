package tilepeg.app.library;

import java.sql.SQLException;
import tilepeg.app.library.database.Sql;

/** Something that is waiting to be written to the library. */
interface Pending {
    /** Writes it, and returns what to do once that write is committed. */
    Runnable write(Sql sql, long now) throws SQLException;
}
