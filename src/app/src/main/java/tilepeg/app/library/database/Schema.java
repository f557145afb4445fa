package tilepeg.app.library.database;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import tilepeg.engine.game.Phrase;

/**
 * The library's version, which SQLite's {@code user_version} holds, and the steps that lead from each to the next. A new
 * library takes all the steps too, so that there is one description of the tables. A released step never changes.
 *
 * @param steps gives the script that leads to a version from the one before
 */
public record Schema(int latest, IntFunction<String> steps) {
    public static final Schema CURRENT = new Schema(6, Schema::script);

    /** The library's version: 0 if it is new. A newer one than ours is refused before anything is written to it. */
    public int version(Sql sql) throws SQLException {
        long version = sql.number("PRAGMA user_version");
        if (version > latest) {
            throw new LibraryException(Phrase.of("library.newer"), null);
        }
        return (int) version;
    }

    /** Makes a new library, or brings an old one up to date, and says whether it has. */
    boolean prepare(Sql sql, Path file) throws SQLException, IOException {
        // One statement, because another copy may be making the tables just now.
        boolean isNew = sql.number(
                        "SELECT user_version = 0 AND NOT EXISTS (SELECT * FROM sqlite_schema) FROM pragma_user_version")
                == 1;
        if (!isNew) {
            requireLibrary(sql);
        }
        useWriteAheadLog(sql);
        boolean behind = version(sql) < latest;
        if (behind) {
            migrate(sql, file);
        }
        return behind;
    }

    /** Reads a whole library, and fails if it is none or is damaged. */
    public static void check(Sql sql) throws SQLException {
        requireLibrary(sql);
        if (!sql.list("PRAGMA quick_check(1)", row -> row.getString(1)).equals(List.of("ok"))) {
            throw SqlFaults.damage();
        }
        for (String table : List.of("games", "settings")) {
            if (sql.number("SELECT count(*) FROM " + table + " WHERE " + zeroed(sql, table)) > 0) {
                throw SqlFaults.damage();
            }
        }
    }

    /** The tables whose rows each belong to a game. */
    public static List<String> tablesOfAGame(Sql sql) throws SQLException {
        return sql.list(
                "SELECT t.name FROM main.sqlite_schema AS t, pragma_table_info(t.name, 'main') AS c WHERE c.name = 'game_id'",
                row -> row.getString(1));
    }

    /** The condition that a row has lost the end of a long text, which SQLite does not notice. */
    public static String zeroed(Sql sql, String table) throws SQLException {
        List<String> columns =
                sql.list("SELECT name FROM pragma_table_info(?, 'main')", row -> row.getString(1), table);
        return "instr(CAST(concat(" + String.join(", ", columns) + ") AS BLOB), x'00')";
    }

    /** Fails for a file that is no library of games. */
    public static void requireLibrary(Sql sql) throws SQLException {
        if (sql.number("PRAGMA user_version") < 1
                || sql.number("SELECT count(*) FROM sqlite_schema WHERE name IN ('games', 'moves', 'settings')") < 3) {
            throw new SQLiteException("not a library of games", SQLiteErrorCode.SQLITE_NOTADB);
        }
    }

    /** Takes the steps that the library lacks, inside the caller's transaction. */
    public void takeSteps(Sql sql) throws SQLException {
        for (int version = version(sql) + 1; version <= latest; version++) {
            sql.runScript(steps.apply(version) + "\nPRAGMA user_version = " + version);
        }
    }

    private void migrate(Sql sql, Path file) throws SQLException, IOException {
        sql.run("BEGIN IMMEDIATE");
        // Another copy may have got here first.
        int from = version(sql);
        Path copy = Siblings.unused(file, "library-version-" + from);
        try {
            if (from > 0 && from < latest) {
                keepCopy(file, copy);
            }
            takeSteps(sql);
            sql.run("COMMIT");
        } catch (SQLException failure) {
            sql.rollBack();
            // The library is as it was, and each further try would leave one more copy of it.
            Files.deleteIfExists(copy);
            throw failure;
        }
    }

    /** By a connection of its own, since ours is inside the transaction that keeps other writers out. */
    private static void keepCopy(Path file, Path copy) throws SQLException, IOException {
        try (Sql reader = new Sql(file, Sql.Access.READ)) {
            DraftFile.copy(reader, copy);
        }
    }

    /** A commit then survives a kill without waiting for the disk, and a reader never waits for a writer. */
    private static void useWriteAheadLog(Sql sql) throws SQLException {
        // Two copies that switch a new library over at once get "busy" at once, whatever their patience.
        for (int attempt = 1; ; attempt++) {
            try {
                sql.list("PRAGMA journal_mode = WAL", row -> row.getString(1));
                break;
            } catch (SQLException failure) {
                if (attempt == 3 || failure.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code) {
                    throw failure;
                }
                sql.rollBack();
            }
        }
        sql.run("PRAGMA synchronous = NORMAL");
    }

    private static String script(int version) {
        try (InputStream in = Objects.requireNonNull(Schema.class.getResourceAsStream(version + ".sql"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
