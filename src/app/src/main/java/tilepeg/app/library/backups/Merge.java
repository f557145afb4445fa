package tilepeg.app.library.backups;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tilepeg.app.library.database.FileState;
import tilepeg.app.library.database.Schema;
import tilepeg.app.library.database.Siblings;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.database.SqlFaults;

/**
 * Brings a backup up to date with what SQL can still read from a damaged library of the same version. A game comes whole
 * or not at all. Any other table is taken by its first column, so a new one needs no word here.
 */
final class Merge {
    /** A review stays behind, so that it is made again, with any drills that were lost. */
    private static final String OTHER_TABLES = """
            SELECT tables.name, columns.name FROM main.sqlite_schema AS tables, pragma_table_info(tables.name, 'main') AS columns
            WHERE tables.type = 'table' AND cid = 0 AND tables.name NOT IN ('games', 'moves', 'reviews', 'sqlite_sequence')""";

    private static final String LAST_GAME = "SELECT coalesce(max(seq), 0) FROM %s.sqlite_sequence WHERE name = 'games'";
    private static final long UNREADABLE = -1;

    private final Sql sql;
    private final Map<String, String> firstColumns = new LinkedHashMap<>();
    private final List<Object> taken = new ArrayList<>();
    private boolean whole = true;

    private Merge(Sql sql) {
        this.sql = sql;
    }

    /** Says whether all that matters could be read. */
    static boolean into(Sql backup, Path damaged) throws SQLException {
        // This lets SQLite read a file that has been cut short.
        backup.runScript("PRAGMA writable_schema = ON");
        Merge merge = new Merge(backup);
        merge.attempt(() -> {
            backup.run("ATTACH ? AS damaged", Sql.address(damaged.toUri(), Sql.Access.toRead(damaged)));
            long version = backup.number("PRAGMA damaged.user_version");
            if (version < 1 || version < backup.number("PRAGMA main.user_version")) {
                throw SqlFaults.damage();
            }
            new Schema((int) Math.min(version, Schema.CURRENT.latest()), Schema.CURRENT.steps()).takeSteps(backup);
            merge.takeAll(FileState.of(damaged).size()
                    + FileState.of(Siblings.log(damaged)).size());
        });
        return merge.whole;
    }

    private void takeAll(long bytes) throws SQLException {
        sql.forEach(OTHER_TABLES, row -> firstColumns.put(row.getString(1), row.getString(2)));
        long backedUp = sql.number(LAST_GAME.formatted("main"));
        long known = number(LAST_GAME.formatted("damaged"));
        whole &= known >= backedUp;
        long latest = Math.max(
                known,
                Math.max(
                        number("SELECT max(id) FROM damaged.games"), number("SELECT max(game_id) FROM damaged.moves")));
        // A garbled number must not keep us here for ever.
        long last = Math.max(backedUp, Math.min(latest, backedUp + bytes));
        for (long id = 1; id <= last; id++) {
            takeGame(id, known == UNREADABLE || id <= known);
        }
        // No later game may take the number of one that was lost.
        sql.run("DELETE FROM main.sqlite_sequence WHERE name = 'games'");
        sql.run("INSERT INTO main.sqlite_sequence VALUES ('games', ?)", last);
        for (Map.Entry<String, String> table : firstColumns.entrySet()) {
            takeRows(table.getKey(), table.getValue());
        }
    }

    private void takeGame(long id, boolean wasKnown) throws SQLException {
        long rows = number("SELECT count(*) FROM damaged.games WHERE id = ?", id);
        if (rows > 0) {
            attempt(() -> copyGame(id));
            return;
        }
        long moves = number("SELECT count(*) FROM damaged.moves WHERE game_id = ?", id);
        whole &= moves == 0;
        boolean hadMoves = sql.number("SELECT length FROM main.games WHERE id = ?", id) > 0;
        if (wasKnown && moves <= 0 && (rows == 0 || moves == 0 && hadMoves)) {
            // It has been deleted since the backup.
            sql.run("DELETE FROM main.games WHERE id = ?", id);
            for (String table : Schema.tablesOfAGame(sql)) {
                sql.run("DELETE FROM main." + table + " WHERE game_id = ?", id);
            }
        }
    }

    private void copyGame(long id) throws SQLException {
        sql.run("BEGIN");
        if (sql.number(
                        "SELECT count(*) FROM main.games JOIN damaged.games AS newer USING (id, revision) WHERE id = ?",
                        id)
                == 0) {
            sql.run("DELETE FROM main.moves WHERE game_id = ?", id);
            sql.run("INSERT INTO main.moves SELECT * FROM damaged.moves WHERE game_id = ?", id);
        }
        copy("games", "id", id);
        if (sql.number(
                        "SELECT length - (SELECT count(*) FROM main.moves WHERE game_id = id) FROM main.games WHERE id = ?",
                        id)
                != 0) {
            throw SqlFaults.damage();
        }
        sql.run("COMMIT");
        taken.add(id);
    }

    private void takeRows(String table, String column) throws SQLException {
        Set<Object> keys = new LinkedHashSet<>(column.equals("game_id") ? taken : List.of());
        // From both ends, since a scan stops at the damage.
        for (String order : column.equals("game_id") ? List.<String>of() : List.of("ASC", "DESC")) {
            attempt(() -> sql.forEach(
                    "SELECT " + column + " FROM damaged." + table + " ORDER BY 1 " + order,
                    row -> keys.add(row.getObject(1))));
        }
        for (Object key : keys) {
            attempt(() -> copy(table, column, key));
        }
    }

    private void copy(String table, String column, Object key) throws SQLException {
        String rows = " FROM damaged." + table + " WHERE " + column + " = ?";
        if (sql.number("SELECT count(*)" + rows + " AND " + Schema.zeroed(sql, table), key) > 0) {
            throw SqlFaults.damage();
        }
        sql.run("INSERT OR REPLACE INTO main." + table + " SELECT *" + rows, key);
    }

    private long number(String query, Object... values) throws SQLException {
        long[] found = {UNREADABLE};
        attempt(() -> found[0] = sql.number(query, values));
        return found[0];
    }

    private void attempt(Step step) throws SQLException {
        try {
            step.take();
        } catch (SQLException failure) {
            sql.rollBack();
            if (SqlFaults.isRefusedWrite(failure)) {
                throw failure;
            }
            whole = false;
        }
    }

    private interface Step {
        void take() throws SQLException;
    }
}
