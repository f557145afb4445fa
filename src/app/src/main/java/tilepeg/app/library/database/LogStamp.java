package tilepeg.app.library.database;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Ties a write-ahead log to its library. SQLite would apply any log to any file of the right name, and so ruin a backup
 * that has been put in the library's place.
 *
 * <p>The stamp is the header's {@code schema_version}, which SQLite itself changes in every copy that it makes. Whenever
 * the file has caught up with the log, the log gets a new stamp: its high half repeats the low half of the file's, and
 * its low half is random. After {@code 1234_0777} in the file, the log might say {@code 0777_2B01}, and fits only a file
 * with one of those two. So a backup from earlier in the same run is told apart as well.
 */
public final class LogStamp {
    private static final int HALF = 1 << 16;

    /** SQLite adds one to the stamp for each change of a table, and a migration makes fewer than this. */
    private static final int MOST_CHANGES = 100;

    private LogStamp() {}

    /** Comes first in a transaction that writes. */
    static void renew(Sql sql, Path file) throws SQLException {
        long logged = read(sql);
        if (inFile(file).orElse(logged) == logged) {

            long next = logged % (HALF / 2) * HALF + ThreadLocalRandom.current().nextInt(MOST_CHANGES, HALF / 4);
            // A pragma takes no parameters.
            sql.runScript("PRAGMA schema_version = " + next);
        }
    }

    /** Whether the file is certainly another than the one that the connection's log was written for. */
    static boolean isForeign(Sql sql, Path file) throws SQLException {
        // While this reads, no other copy can bring the file further than the log as we see it.
        sql.run("BEGIN");
        try {
            long logged = read(sql);
            long found = inFile(file).orElse(logged);
            boolean same = found <= logged && logged < found + MOST_CHANGES;
            return !same && found % (HALF / 2) != logged / HALF;
        } finally {
            sql.rollBack();
        }
    }

    /** Nothing if the file cannot be read alone, in which case the log may be just what it lacks. */
    public static OptionalLong inFile(Path file) {
        try (Sql alone = new Sql(file, Sql.Access.FILE_ALONE)) {
            return OptionalLong.of(read(alone));
        } catch (SQLException halfWritten) {
            return OptionalLong.empty();
        }
    }

    private static long read(Sql sql) throws SQLException {
        return sql.number("PRAGMA schema_version");
    }
}
