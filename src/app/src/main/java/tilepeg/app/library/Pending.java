package tilepeg.app.library;

import java.sql.SQLException;
import tilepeg.app.library.database.Sql;

/** Something that is waiting to be written to the library. */
interface Pending {
    /** Writes it. The transaction may yet fail, and this be called again. */
    void write(Sql sql) throws SQLException;

    /** The last write has been committed. */
    default void written() {}
}
