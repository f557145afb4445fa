package tilepeg.app.library;

import java.time.LocalDate;
import java.util.List;
import java.util.OptionalDouble;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.json.Json;
import tilepeg.app.session.training.Drill;
import tilepeg.app.session.training.Habit;
import tilepeg.app.session.training.Schedule;

/** One game's stored reviews, and the drills that come of them. */
public final class DrillBook {
    /** A finished game that has no review by the present coach. */
    public record Unreviewed(long id, long revision) {}

    /** A drill from a stored game. */
    public record Stored(Drill drill, Schedule schedule) {}

    /** Reviews and habits go back so many games. */
    private static final int RECENT_GAMES = 100;

    private static final String RECENT = """
            (SELECT id, revision FROM games WHERE game = ?1 AND origin = 'played' AND status != 'playing' AND cursor > 0
            AND deleted_at IS NULL ORDER BY id DESC LIMIT\s""" + RECENT_GAMES + ") AS recent ";

    private static final String DRILLS =
            " FROM drills CROSS JOIN games ON id = game_id WHERE game = ?1 AND deleted_at IS NULL ";

    private final Library library;
    private final String game;

    DrillBook(Library library, GameDefinition<?, ?> definition) {
        this.library = library;
        game = definition.name();
    }

    /** The newest first. */
    public List<Unreviewed> unreviewed(int coachVersion) {
        return library.read(sql -> sql.list(
                "SELECT id, revision FROM " + RECENT
                        + "WHERE NOT EXISTS (SELECT * FROM reviews WHERE game_id = id AND coach = ?2 AND reviews.revision = recent.revision)",
                row -> new Unreviewed(row.getLong(1), row.getLong(2)),
                game,
                coachVersion));
    }

    /** Stores a review. False if its game has changed or gone. A drill that it has again keeps its schedule. */
    public boolean store(Unreviewed reviewed, int coachVersion, OptionalDouble accuracy, List<Drill> drills) {
        long id = reviewed.id;
        return library.write(sql -> {
            // An abandoned game can be taken up again, and an accuracy would then say that the player had seen its
            // review.
            if (sql.run(
                            "UPDATE games SET accuracy = iif(status = 'abandoned', accuracy, nullif(?, -1)) WHERE id = ? AND revision = ?",
                            accuracy.orElse(-1),
                            id,
                            reviewed.revision)
                    == 0) {
                return false;
            }
            sql.run(
                    "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?)",
                    id,
                    coachVersion,
                    reviewed.revision,
                    accuracy.orElse(-1));
            sql.run(
                    "DELETE FROM drills WHERE game_id = ? AND n NOT IN (SELECT value FROM json_each(?))",
                    id,
                    Json.text(drills.stream().map(Drill::move)));
            for (Drill drill : drills) {
                sql.run(
                        "DELETE FROM drills WHERE game_id = ? AND n = ? AND position != ?",
                        id,
                        drill.move(),
                        drill.position());
                sql.run(
                        "INSERT INTO drills (game_id, n, theme, position, cost) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET theme = excluded.theme, cost = excluded.cost",
                        id,
                        drill.move(),
                        drill.theme(),
                        drill.position(),
                        drill.cost());
            }
            return true;
        });
    }

    public long dueCount() {
        return library.read(sql -> sql.number(
                "SELECT count(DISTINCT position)" + DRILLS + "AND due_day <= ?2",
                game,
                library.today().toEpochDay()));
    }

    /** Those that have come back first, and then the costliest of the latest games. */
    public List<Stored> due(int most) {
        return drills(
                "AND due_day <= ?2 GROUP BY position ORDER BY due_day = 0, game_id DESC, cost DESC LIMIT ?3",
                library.today().toEpochDay(),
                most);
    }

    /** Whether they are due or not, the soonest first. */
    public List<Stored> withTheme(String theme, int most) {
        return drills("AND theme = ?2 GROUP BY position ORDER BY due_day, game_id DESC LIMIT ?3", theme, most);
    }

    /** A position that came up in several games is one drill. */
    public void answer(Stored drill, boolean solved) {
        Schedule next = drill.schedule.after(solved, library.today());
        library.save(sql -> sql.run(
                "UPDATE drills SET successes = ?, due_day = ? WHERE position = ?",
                next.successes(),
                next.due().toEpochDay(),
                drill.drill.position()));
    }

    /** The costliest first. */
    public List<Habit> habits() {
        return library.read(sql -> sql.list(
                "SELECT theme, count(*), sum(cost) / sum(sum(cost)) OVER () FROM " + RECENT
                        + "CROSS JOIN drills ON game_id = id GROUP BY theme ORDER BY 3 DESC, theme",
                row -> new Habit(row.getString(1), row.getInt(2), row.getDouble(3)),
                game));
    }

    private List<Stored> drills(String rest, Object first, int most) {
        return library.read(sql -> sql.list(
                "SELECT n, theme, position, cost, successes, due_day" + DRILLS + rest,
                row -> new Stored(
                        new Drill(row.getInt(1), row.getString(2), row.getString(3), row.getDouble(4)),
                        new Schedule(row.getInt(5), LocalDate.ofEpochDay(row.getLong(6)))),
                game,
                first,
                most));
    }
}
