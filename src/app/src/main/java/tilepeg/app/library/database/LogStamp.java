package tilepeg.app.library.database;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Ties a write-ahead log to its library. SQLite would apply any log to any file of the right name, and so ruin a backup
 * that has been put in the library's place.
 *
 * <p>Each run that writes draws a number for the header's {@code application_id}, and every commit puts the header into
 * the log. The number is negative until the library's own file is known to have it. So a log with a positive number
 * belongs only to a file with the same.
 */
final class LogStamp {
    private int written;
    private int inFile;

    /** Part of each transaction that writes. */
    void beforeCommit(Sql sql) throws SQLException {
        int stamp = written == 0 ? -ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE) : read(sql);
        written = stamp == -inFile ? inFile : stamp;
        // A pragma takes no parameters.
        sql.runScript("PRAGMA application_id = " + written);
    }

    void afterCommit(Sql sql) {
        try {
            if (written < 0 && sql.emptyLog()) {
                inFile = -written;
                // An empty log has no number, and its index still describes this file.
                sql.run("BEGIN IMMEDIATE");
                beforeCommit(sql);
                sql.run("COMMIT");
            }
        } catch (SQLException failure) {
            // The commit stands, and the next one tries again.
            sql.rollBack();
        }
    }

    /** Whether the file is certainly another than the one that the connection's log was written for. */
    static boolean isForeign(Sql sql, Path file) throws SQLException {
        // While this reads, no other copy can bring the file further than the log as we see it.
        sql.run("BEGIN");
        try {
            int logged = read(sql);
            return (logged > 0 || FileState.of(Siblings.log(file)).size() == 0) && differs(file, Math.abs(logged));
        } finally {
            sql.rollBack();
        }
    }

    private static boolean differs(Path file, int stamp) {
        try (Sql alone = new Sql(file, Sql.Access.FILE_ALONE)) {
            return Math.abs(read(alone)) != stamp;
        } catch (SQLException halfWritten) {
            // The log may be just what this file lacks.
            return false;
        }
    }

    private static int read(Sql sql) throws SQLException {
        return (int) sql.number("PRAGMA application_id");
    }
}
