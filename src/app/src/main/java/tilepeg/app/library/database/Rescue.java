package tilepeg.app.library.database;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Copies what can be read from a damaged library into a new one of the same version. It looks each game up by its
 * number, since a scan would stop at the first bad page.
 */
final class Rescue {
    /** How many games came over whole, and how many did not. */
    record Count(long carried, long lost) {}

    /** A damaged page may claim any number. */
    private static final long MOST_GAMES = 5_000_000;

    private final Sql from;
    private final Sql to;
    private long carried;
    private long lost;

    private Rescue(Sql from, Sql to) {
        this.from = from;
        this.to = to;
    }

    /** Empty if the damaged file does not even say what tables it has. The new one is then empty too. */
    static Optional<Count> copy(Path damaged, Path fresh, Schema schema) throws SQLException {
        try (Sql to = new Sql(fresh, Sql.Access.WRITE)) {
            to.run("BEGIN");
            Optional<Count> count = copy(damaged, to, schema);
            schema.takeSteps(to);
            to.run("COMMIT");
            return count;
        }
    }

    private static Optional<Count> copy(Path damaged, Sql to, Schema schema) throws SQLException {
        try (Sql from = new Sql(damaged, Sql.Access.READ)) {
            // With this, SQLite reads a file that is shorter than its header says.
            from.runScript("PRAGMA writable_schema = ON");
            int version = schema.version(from);
            if (version < 1 || !Schema.hasTables(from)) {
                return Optional.empty();
            }
            new Schema(version, schema.steps()).takeSteps(to);
            return Optional.of(new Rescue(from, to).copyAll());
        } catch (SQLException failure) {
            if (SqlFaults.isDamage(failure)) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    private Count copyAll() throws SQLException {
        insert("settings", read("SELECT * FROM settings").orElse(List.of()));
        List<String> parts = to.list(
                "SELECT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE c.name = 'game_id'",
                row -> row.getString(1));
        long last = lastNumber();
        for (long id = 1; id <= last; id++) {
            copyGame(id, parts);
        }
        // No later game may take the number of one that was lost.
        to.run("DELETE FROM sqlite_sequence");
        to.run("INSERT INTO sqlite_sequence VALUES ('games', ?)", last);
        return new Count(carried, lost);
    }

    private long lastNumber() {
        return Stream.of(
                        "SELECT seq FROM sqlite_sequence",
                        "SELECT max(id) FROM games",
                        "SELECT max(game_id) FROM moves")
                .mapToLong(query -> number(query).orElse(0L))
                .filter(number -> number <= MOST_GAMES)
                .max()
                .orElse(0);
    }

    private void copyGame(long id, List<String> parts) throws SQLException {
        Optional<List<Object[]>> game = read("SELECT * FROM games WHERE id = ? AND deleted_at IS NULL", id);
        Optional<Long> moves = number("SELECT count(*) FROM moves WHERE game_id = ?", id);
        // A number with no moves, whose row is unreadable, is most likely that of a game that was deleted.
        if (game.map(List::isEmpty).orElse(moves.equals(Optional.of(0L)))) {
            return;
        }
        if (game.isEmpty() || moves.isEmpty() || !moves.equals(number("SELECT length FROM games WHERE id = ?", id))) {
            lost++;
            return;
        }
        insert("games", game.get());
        for (String table : parts) {
            insert(
                    table,
                    read("SELECT * FROM " + table + " WHERE game_id = ?", id).orElse(List.of()));
        }
        carried++;
    }

    private Optional<Long> number(String query, Object... values) {
        return read(query, values).stream()
                .flatMap(List::stream)
                .findFirst()
                .map(row -> row[0] instanceof Number number ? number.longValue() : 0L);
    }

    /** Empty if any of the rows cannot be read. */
    private Optional<List<Object[]>> read(String query, Object... values) {
        try {
            return Optional.of(from.list(query, Rescue::columns, values));
        } catch (SQLException unreadable) {
            from.rollBack();
            return Optional.empty();
        }
    }

    private void insert(String table, List<Object[]> rows) throws SQLException {
        for (Object[] row : rows) {
            to.run("INSERT OR IGNORE INTO " + table + " VALUES (?" + ", ?".repeat(row.length - 1) + ")", row);
        }
    }

    private static Object[] columns(ResultSet row) throws SQLException {
        Object[] columns = new Object[row.getMetaData().getColumnCount()];
        for (int index = 0; index < columns.length; index++) {
            columns[index] = row.getObject(index + 1);
        }
        return columns;
    }
}
