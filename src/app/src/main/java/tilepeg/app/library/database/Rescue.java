package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies the rows that can be read from a damaged library into a new one, and keeps the games that are then whole. A page
 * does not say which table it belongs to, so a row's shape must: a new table needs its shape added here.
 */
final class Rescue {
    /** How many games came over whole, and how many others left a trace. */
    record Count(long carried, long lost) {}

    /** A row of the games has this many columns in version 1, and fewer since. */
    private static final int FIRST_VERSION_COLUMNS = 23;

    private static final int FEWEST_GAME_COLUMNS = 17;

    private final Sql to;
    private final Set<Long> traced = new HashSet<>();
    private List<String> gameColumns = List.of();
    private int version = Schema.CURRENT.latest();

    private Rescue(Sql to) {
        this.to = to;
    }

    static Count copy(Path damaged, Path fresh, Schema schema) throws SQLException, IOException {
        try (FileChannel file = FileChannel.open(damaged);
                Sql to = new Sql(fresh, Sql.Access.WRITE)) {
            to.run("BEGIN");
            Count count = new Rescue(to).copy(new Pages(file), schema);
            to.run("COMMIT");
            return count;
        }
    }

    private Count copy(Pages pages, Schema schema) throws SQLException, IOException {
        pages.forEachRow((rowId, row) -> version = rowId > 0 && row.size() == FIRST_VERSION_COLUMNS ? 1 : version);
        new Schema(version, schema.steps()).takeSteps(to);
        gameColumns = to.list("SELECT name FROM pragma_table_info('games')", row -> row.getString(1));
        pages.forEachRow(this::take);
        schema.takeSteps(to);

        // No later game may take the number of one that was lost.
        to.run("DELETE FROM sqlite_sequence");
        to.run(
                "INSERT INTO sqlite_sequence VALUES ('games', ?)",
                traced.stream().mapToLong(id -> id).max().orElse(0));
        long deleted = to.run("DELETE FROM games WHERE deleted_at IS NOT NULL");
        to.run("DELETE FROM games WHERE length != (SELECT count(*) FROM moves WHERE game_id = id AND n <= length)");
        to.run("DELETE FROM moves WHERE n > coalesce((SELECT length FROM games WHERE id = game_id), 0)");
        for (String table : List.of("measures", "reviews", "drills")) {
            to.run("DELETE FROM " + table + " WHERE game_id NOT IN (SELECT id FROM games)");
        }
        long carried = to.number("SELECT count(*) FROM games");
        return new Count(carried, traced.size() - deleted - carried);
    }

    private void take(long rowId, List<@Nullable Object> row) throws SQLException {
        if (rowId > 0) {
            if (row.size() >= FEWEST_GAME_COLUMNS && row.size() <= gameColumns.size()) {
                // A row lacks the columns that were added since it was written.
                row.set(0, rowId);
                insert("games (" + String.join(", ", gameColumns.subList(0, row.size())) + ")", row);
                traced.add(rowId);
            }
        } else if (row.size() == 2 && row.get(0) instanceof String) {
            insert("settings", row);
        } else if (row.size() == 2 && row.get(1) instanceof Long indexed) {
            traced.add(indexed);
        } else if (row.size() == 3 && row.get(0) instanceof String && version > 1) {
            insert("days", row);
        } else if ((row.size() == 4 || row.size() == 7) && version > 1) {
            insert(row.size() == 4 ? "reviews" : "drills", row);
        } else if ((row.size() == 3 || row.size() == 5 && version > 1) && row.get(0) instanceof Long game) {
            insert(row.size() == 3 ? "moves" : "measures", row);
            traced.add(game);
        }
    }

    private void insert(String table, List<@Nullable Object> row) throws SQLException {
        to.run("INSERT OR IGNORE INTO " + table + " VALUES (?" + ", ?".repeat(row.size() - 1) + ")", row.toArray());
    }
}
