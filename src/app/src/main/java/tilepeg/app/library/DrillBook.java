package tilepeg.app.library;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import tilepeg.app.json.Json;
import tilepeg.app.learn.Attempt;
import tilepeg.app.learn.Drill;
import tilepeg.app.learn.Habit;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Schedule;
import tilepeg.app.learn.Task;
import tilepeg.app.library.database.Sql;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.text.Tokens;

/** One game's stored reviews, the drills that come of them, and the attempts at exercises. */
public record DrillBook(Library library, String game) {
    /** A finished game that has no review by the present coach. */
    public record Unreviewed(long id, long revision) {}

    /** Reviews and habits go back so many games. */
    public static final int RECENT_GAMES = 100;
    /** A player's skills are those of fewer, so that they soon show a change. */
    private static final int PROFILE_GAMES = 20;

    private static final String RECENT = """
            (SELECT id, revision FROM games WHERE game = ?1 AND origin = 'played' AND status != 'playing' AND cursor > 0
            AND deleted_at IS NULL ORDER BY id DESC LIMIT\s""" + RECENT_GAMES + ") AS recent ";

    private static final String DRILLS =
            " FROM drills CROSS JOIN games ON id = game_id WHERE game = ?1 AND deleted_at IS NULL ";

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

    /** Those of the latest games of a setup that have any. */
    public List<SkillRecord> skillRecords(String setup) {
        List<String> stored = library.read(sql -> sql.list(
                "SELECT findings FROM reviews CROSS JOIN games ON id = game_id WHERE game = ? AND variant = ? AND deleted_at IS NULL"
                        + " AND reviews.revision = games.revision AND findings IS NOT NULL ORDER BY game_id DESC LIMIT ?",
                row -> row.getString(1),
                game,
                setup,
                PROFILE_GAMES));
        return stored.stream().flatMap(text -> SkillRecord.read(text).stream()).toList();
    }

    public long dueCount() {
        return library.read(sql -> sql.number(
                "SELECT count(DISTINCT position)" + DRILLS + "AND due_day <= ?2",
                game,
                library.today().toEpochDay()));
    }

    /** Those that have come back first, and then the costliest of the latest games. */
    public List<Drill> due(int most) {
        return drills(
                "AND due_day <= ?2 GROUP BY position ORDER BY due_day = 0, game_id DESC, cost DESC LIMIT ?3",
                library.today().toEpochDay(),
                most);
    }

    /** Whether they are due or not, the soonest first. */
    public List<Drill> withTheme(String theme, int most) {
        return drills("AND theme = ?2 GROUP BY position ORDER BY due_day, game_id DESC LIMIT ?3", theme, most);
    }

    /** Keeps a round as it stands, so that it can be taken up again. */
    public void keep(Round round) {
        library.settings().put(roundSetting(round.source().name()), round.write());
        library.settings().put(roundSetting("latest"), round.source().name());
    }

    public Optional<Round> unfinished(Round.Source source) {
        return round(source.name());
    }

    /** The round that the player was in last, unless they finished it. */
    public Optional<Round> lastUnfinished() {
        return round(library.settings().all().getOrDefault(roundSetting("latest"), ""));
    }

    private Optional<Round> round(String source) {
        return Round.read(library.settings().all().getOrDefault(roundSetting(source), ""));
    }

    private String roundSetting(String source) {
        return "round-" + game + "-" + source;
    }

    /** Stores a finished attempt, and moves its drill's schedule on. A position that came up in several games is one drill. */
    public void finish(Round round, Attempt.Result result) {
        Task task = round.waiting().get(0);
        Attempt attempt = round.attempt();
        long now = library.now();
        LocalDate today = library.today();
        library.save(sql -> {
            sql.run(
                    "INSERT INTO attempts (game, kind, topic, position, seed, result, wrong_tries, hints, millis, ended_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    game,
                    Tokens.of(task.kind()),
                    task.topic(),
                    task.position(),
                    task.seed(),
                    Tokens.of(result),
                    attempt.wrongTries(),
                    attempt.hints(),
                    attempt.millis(),
                    now);
            if (task.kind() == Task.Kind.MISTAKE && !round.isRepeat()) {
                reschedule(sql, task.position(), result == Attempt.Result.SOLVED && attempt.hints() == 0, today);
            }
        });
    }

    private static void reschedule(Sql sql, String position, boolean solved, LocalDate today) throws SQLException {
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
                        + "CROSS JOIN drills ON game_id = id GROUP BY theme ORDER BY 3 DESC, theme",
                row -> new Habit(row.getString(1), row.getInt(2), row.getDouble(3)),
                game));
    }

    private List<Drill> drills(String rest, Object first, int most) {
        return library.read(sql -> sql.list(
                "SELECT n, theme, position, cost" + DRILLS + rest,
                row -> new Drill(row.getInt(1), row.getString(2), row.getString(3), row.getDouble(4)),
                game,
                first,
                most));
    }
}
