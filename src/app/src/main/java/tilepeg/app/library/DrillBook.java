package tilepeg.app.library;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import tilepeg.app.json.Json;
import tilepeg.app.learn.Drill;
import tilepeg.app.learn.Habit;
import tilepeg.app.learn.Schedule;
import tilepeg.app.library.database.Sql;
import tilepeg.app.review.SkillRecord;

/** One game's stored reviews, and the drills that come of them with their schedule. */
public record DrillBook(Library library, String game) {
    /** A finished game that has no review by the present coach. */
    public record Unreviewed(long id, long revision) {}

    /** Reviews and habits go back so many games. */
    public static final int RECENT_GAMES = 100;
    /** A player's skills are those of fewer, so that they soon show a change. */
    public static final int PROFILE_GAMES = 20;

    private static final String IMPORTS_SETTING = "learn-imported-";

    /** Whether a game's mistakes are the player's own. */
    private static final String OWN =
            "(origin = 'played' OR origin = 'imported' AND (SELECT value FROM settings WHERE name = '" + IMPORTS_SETTING
                    + "' || ?1) = 'true')";

    private static final String RECENT = recent("origin = 'played' AND status != 'playing'");
    private static final String RECENT_IMPORTS = recent("origin = 'imported' AND " + OWN);

    private static final String DRILLS =
            " FROM drills CROSS JOIN games ON id = game_id WHERE game = ?1 AND deleted_at IS NULL AND asked AND due_day <= ?2 AND "
                    + OWN;

    /** The newest first. */
    public List<Unreviewed> unreviewed(int coachVersion) {
        return library.read(sql -> sql.list(
                "SELECT id, revision FROM (SELECT * FROM " + RECENT + " UNION ALL SELECT * FROM " + RECENT_IMPORTS
                        + ") AS recent "
                        + "WHERE NOT EXISTS (SELECT * FROM reviews WHERE game_id = id AND coach = ?2 AND reviews.revision = recent.revision)",
                row -> new Unreviewed(row.getLong(1), row.getLong(2)),
                game,
                coachVersion));
    }

    /** Stores a review. False if its game has changed or gone. A drill that it has again keeps its schedule. */
    public boolean store(
            Unreviewed reviewed,
            int coachVersion,
            OptionalDouble accuracy,
            Optional<SkillRecord> findings,
            List<Drill> drills) {
        long id = reviewed.id;
        return library.write(sql -> {
            if (sql.run(
                            "UPDATE games SET accuracy = nullif(?, -1) WHERE id = ? AND revision = ?",
                            accuracy.orElse(-1),
                            id,
                            reviewed.revision)
                    == 0) {
                return false;
            }
            sql.run(
                    "INSERT OR REPLACE INTO reviews (game_id, coach, revision, accuracy, findings) VALUES (?, ?, ?, ?, nullif(?, ''))",
                    id,
                    coachVersion,
                    reviewed.revision,
                    accuracy.orElse(-1),
                    findings.map(SkillRecord::write).orElse(""));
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
                        "INSERT INTO drills (game_id, n, theme, position, cost, asked) VALUES (?, ?, ?, ?, ?, ?)"
                                + " ON CONFLICT DO UPDATE SET theme = excluded.theme, cost = excluded.cost, asked = excluded.asked",
                        id,
                        drill.move(),
                        drill.theme(),
                        drill.position(),
                        drill.cost(),
                        drill.isAsked());
            }
            return true;
        });
    }

    /** Those of the latest games of a setup that have any, the latest first. */
    public List<SkillRecord> skillRecords(String setup, int most) {
        List<String> stored = library.read(sql -> sql.list(
                "SELECT findings FROM reviews CROSS JOIN games ON id = game_id WHERE game = ? AND variant = ? AND deleted_at IS NULL"
                        + " AND origin = 'played' AND reviews.revision = games.revision AND findings IS NOT NULL ORDER BY game_id DESC LIMIT ?",
                row -> row.getString(1),
                game,
                setup,
                most));
        return stored.stream().flatMap(text -> SkillRecord.read(text).stream()).toList();
    }

    public long dueCount() {
        return library.read(sql -> sql.number(
                "SELECT count(DISTINCT position)" + DRILLS,
                game,
                library.today().toEpochDay()));
    }

    /** Those that have come back first, and then the costliest of the latest games. */
    public List<Drill> due(int most) {
        return library.read(sql -> sql.list(
                "SELECT n, theme, position, cost" + DRILLS
                        + " GROUP BY position ORDER BY due_day = 0, game_id DESC, cost DESC LIMIT ?3",
                row -> new Drill(row.getInt(1), row.getString(2), row.getString(3), row.getDouble(4), true),
                game,
                library.today().toEpochDay(),
                most));
    }

    /** Asks a position no more. An earlier coach may have stored one that thinking cannot answer. */
    public void setAside(String position) {
        library.save(sql -> sql.run("UPDATE drills SET asked = 0 WHERE position = ?", position));
    }

    /** Whether the mistakes in imported games count as the player's own; nothing if there are no such games. */
    public Optional<Boolean> countsImports() {
        return library.read(sql -> sql.first(
                        "SELECT 1 FROM games WHERE game = ? AND origin = 'imported' AND deleted_at IS NULL LIMIT 1",
                        row -> true,
                        game))
                .map(any -> Boolean.parseBoolean(library.settings().all().get(IMPORTS_SETTING + game)));
    }

    public void countImports(boolean count) {
        library.settings().put(IMPORTS_SETTING + game, Boolean.toString(count));
    }

    /** Moves a schedule on. A position that came up in several games is one drill. */
    static void reschedule(Sql sql, String position, boolean solved, LocalDate today) throws SQLException {
        for (Schedule next : sql.list(
                "SELECT successes, due_day FROM drills WHERE position = ? ORDER BY due_day LIMIT 1",
                row -> new Schedule(row.getInt(1), LocalDate.ofEpochDay(row.getLong(2))).after(solved, today),
                position)) {
            sql.run(
                    "UPDATE drills SET successes = ?, due_day = ? WHERE position = ?",
                    next.successes(),
                    next.due().toEpochDay(),
                    position);
        }
    }

    /** The costliest first. */
    public List<Habit> habits() {
        return library.read(sql -> sql.list(
                "SELECT theme, count(*), sum(cost) / sum(sum(cost)) OVER () FROM " + RECENT
                        + " CROSS JOIN drills ON game_id = id WHERE cost > 0 GROUP BY theme ORDER BY 3 DESC, theme",
                row -> new Habit(row.getString(1), row.getInt(2), row.getDouble(3)),
                game));
    }

    private static String recent(String condition) {
        return "(SELECT id, revision FROM games WHERE game = ?1 AND " + condition
                + " AND cursor > 0 AND deleted_at IS NULL ORDER BY id DESC LIMIT " + RECENT_GAMES + ")";
    }
}
