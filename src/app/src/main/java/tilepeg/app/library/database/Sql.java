package tilepeg.app.library.database;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.core.DB;

/** A connection that runs statements with bound parameters, and prepares each statement once. */
public final class Sql implements AutoCloseable {
    /** Reads the row that a result stands on. */
    @FunctionalInterface
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Takes in the row that a result stands on. */
    @FunctionalInterface
    public interface Visitor {
        void visit(ResultSet row) throws SQLException;
    }

    /** How a file is opened. */
    public enum Access {
        WRITE,
        READ,
        /** Reads the file without its log, takes no lock, and makes nothing beside it. */
        FILE_ALONE;

        /** Reads all of a file that no program is writing, and makes nothing beside it if that can be helped. */
        public static Access toRead(Path file) {
            return Siblings.hasLog(file) ? READ : FILE_ALONE;
        }
    }

    static {
        // In the linked image SQLite's library lies beside the runtime's own, which saves unpacking it at each start.
        String natives = System.getProperty("sun.boot.library.path", "");
        if (new File(natives, System.mapLibraryName("sqlitejdbc")).isFile()) {
            System.setProperty("org.sqlite.lib.path", natives);
            // The loader tidies up in its temporary folder even so, and complains if the system has none.
            System.setProperty("org.sqlite.tmpdir", natives);
        }
    }

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    public Sql(Path file, Access access) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(access != Access.WRITE);
        config.setGetGeneratedKeys(false);
        connection = config.createConnection("jdbc:sqlite:" + address(file.toUri(), access));
    }

    /** A file's name for SQLite: a URI, so that a question mark in a folder's name is not taken for an option. */
    public static String address(URI file, Access access) {
        // SQLite knows no hosts, and wants a Windows share's server as part of the path.
        String server = file.getRawAuthority() == null ? "" : "//" + file.getRawAuthority();
        return "file://" + server + file.getRawPath()
                + switch (access) {
                    case WRITE -> "";
                    case READ -> "?mode=ro";
                    case FILE_ALONE -> "?mode=ro&immutable=1";
                };
    }

    /** Loads SQLite, which takes longer than all else in opening a library. */
    public static void load() {
        try {
            new SQLiteConfig().createConnection("jdbc:sqlite::memory:").close();
        } catch (SQLException failure) {
            // Opening the library will meet the same failure, and report it.
        }
    }

    /** Sets how long a statement waits for another program's lock. */
    void waitForLocks(Duration patience) throws SQLException {
        connection.unwrap(SQLiteConnection.class).setBusyTimeout((int) patience.toMillis());
    }

    /** Runs a statement that returns no rows, and says how many it changed. */
    public int run(String sql, @Nullable Object... values) throws SQLException {
        return bind(sql, values).executeUpdate();
    }

    /** Runs several statements that take no values. */
    public void runScript(String script) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        }
    }

    public <T> List<T> list(String sql, Row<T> reader, @Nullable Object... values) throws SQLException {
        List<T> list = new ArrayList<>();
        forEach(sql, row -> list.add(reader.read(row)), values);
        return list;
    }

    public void forEach(String sql, Visitor visitor, @Nullable Object... values) throws SQLException {
        try (ResultSet rows = bind(sql, values).executeQuery()) {
            while (rows.next()) {
                visitor.visit(rows);
            }
        }
    }

    public <T> Optional<T> first(String sql, Row<T> reader, @Nullable Object... values) throws SQLException {
        return list(sql, reader, values).stream().findFirst();
    }

    /** The number that a query returns, or 0 if it returns none. */
    public long number(String sql, @Nullable Object... values) throws SQLException {
        return first(sql, row -> row.getLong(1), values).orElse(0L);
    }

    /** Copies every page in one step, since a write between two steps would start the copy again. */
    void copyTo(Path file) throws SQLException {
        int code = connection
                .unwrap(SQLiteConnection.class)
                .getDatabase()
                .backup("main", address(file.toUri(), Access.WRITE), null, 100, 30, -1);
        if (code != SQLiteErrorCode.SQLITE_OK.code) {
            throw DB.newSQLException(code, "cannot copy the library");
        }
    }

    /** Copies the log, as far as it goes now, into the file. False if another program is still reading an older state. */
    boolean copyLog(Duration patience) throws SQLException {
        record Progress(long logged, long copied) {}
        Row<Progress> reader = row -> new Progress(row.getLong(2), row.getLong(3));
        Progress first = list("PRAGMA wal_checkpoint(PASSIVE)", reader).get(0);
        if (first.copied == first.logged) {
            return true;
        }
        waitForLocks(patience);
        Progress second = list("PRAGMA wal_checkpoint(FULL)", reader).get(0);
        // A shorter log has been copied whole and begun again.
        return second.copied >= first.logged || second.logged < first.logged;
    }

    /** Gives up the transaction, if SQLite has not already done so, and the statements that a failure has closed. */
    public void rollBack() {
        try (Statement statement = connection.createStatement()) {
            for (PreparedStatement stale : prepared.values()) {
                stale.close();
            }
            statement.execute("ROLLBACK");
        } catch (SQLException noTransaction) {
            // The failure that led here is the one to report.
        } finally {
            prepared.clear();
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            // Everything committed is safe in the log, which the next connection reads.
        }
    }

    private PreparedStatement bind(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        return statement;
    }
}
