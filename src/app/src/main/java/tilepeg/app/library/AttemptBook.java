package tilepeg.app.library;

import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import tilepeg.app.learn.Attempt;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Task;
import tilepeg.app.learn.course.ChapterResult;
import tilepeg.app.learn.course.Course;
import tilepeg.app.learn.rating.RatingHistory;
import tilepeg.app.text.Tokens;

/** One game's rounds of exercises and the attempts at them, from which its stars and its rating follow. */
public record AttemptBook(Library library, String game) {
    private static final String CLEAN = "result = 'solved' AND hints = 0";

    /** Keeps a round as it stands, so that it can be taken up again. */
    public void keep(Round round) {
        library.settings().put(roundSetting(round.source().name()), round.write());
        library.settings().put(roundSetting("latest"), round.source().name());
    }

    public Optional<Round> unfinished(Round.Source source) {
        return round(source.name()).filter(round -> round.source().equals(source));
    }

    /** The round that the player was in last, unless they finished it. */
    public Optional<Round> lastUnfinished() {
        return round(library.settings().all().getOrDefault(roundSetting("latest"), ""));
    }

    /** Stores the finished attempt at a round's first task, with how hard that was if it is a puzzle. */
    public void finish(Round round, Attempt.Result result, OptionalInt rating) {
        Task task = round.waiting().get(0);
        Attempt attempt = round.attempt();

        long now = library.now();
        LocalDate today = library.today();
        library.save(sql -> {
            sql.run(
                    "INSERT INTO attempts (game, kind, topic, position, seed, result, wrong_tries, hints, millis, ended_at, rating)"
                            + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0))",
                    game,
                    Tokens.of(task.kind()),
                    task.topic(),
                    task.position(),
                    task.seed(),
                    Tokens.of(result),
                    attempt.wrongTries(),
                    attempt.hints(),
                    attempt.millis(),
                    now,
                    round.isRated() ? rating.orElse(0) : 0);
            if (task.kind() == Task.Kind.MISTAKE && !round.isRepeat()) {
                DrillBook.reschedule(
                        sql, task.position(), result == Attempt.Result.SOLVED && attempt.hints() == 0, today);
            }
        });
    }

    public RatingHistory rating() {
        List<RatingHistory.Try> tries = library.read(sql -> sql.list(
                "SELECT rating, result = 'solved', ended_at / 1000 FROM attempts WHERE game = ? AND kind = 'puzzle' AND rating > 0 ORDER BY id",
                row -> new RatingHistory.Try(row.getDouble(1), row.getBoolean(2), Instant.ofEpochMilli(row.getLong(3))),
                game));
        return RatingHistory.of(tries, library.localTime().toInstant());
    }

    /** One for each chapter, in order. */
    public List<ChapterResult> results(Course course) {
        Map<String, Map<String, Boolean>> finished = new HashMap<>();
        library.read(sql -> {
            sql.forEach(
                    "SELECT topic, position, max(" + CLEAN
                            + ") FROM attempts WHERE game = ? AND kind = 'lesson' GROUP BY 1, 2",
                    row -> finished.computeIfAbsent(row.getString(1), chapter -> new HashMap<>())
                            .put(row.getString(2), row.getBoolean(3)),
                    game);
            return finished;
        });
        return course.chapters().stream()
                .map(chapter -> ChapterResult.of(chapter, finished.getOrDefault(chapter.id(), Map.of())))
                .toList();
    }

    /** How the first go at a day's puzzle ended. */
    public Optional<Attempt.Result> resultOf(LocalDate date) {
        return library.read(sql -> sql.first(
                        "SELECT result FROM attempts WHERE game = ? AND kind = 'daily' AND seed = ? ORDER BY id LIMIT 1",
                        row -> row.getString(1),
                        game,
                        Task.daily(date, "").seed()))
                .flatMap(token -> Tokens.read(Attempt.Result.class, token));
    }

    public int bestRush() {
        String stored = library.settings().all().getOrDefault(rushSetting(), "");
        return stored.matches("\\d{1,9}") ? Integer.parseInt(stored) : 0;
    }

    /** Keeps the score of a rush if it is the best, and returns the best before it. */
    public int noteRush(int solved) {
        int before = bestRush();
        library.settings().put(rushSetting(), Integer.toString(Math.max(before, solved)));
        return before;
    }

    /** When the game was last begun or learnt, in the library's own unit; 0 if never. */
    public long lastTouched() {
        return library.read(sql -> sql.number(
                "SELECT max(coalesce((SELECT started_at FROM games WHERE game = ?1 AND length > 0 AND origin != 'imported' ORDER BY id DESC LIMIT 1), 0),"
                        + " coalesce((SELECT ended_at FROM attempts WHERE +game = ?1 ORDER BY id DESC LIMIT 1), 0))",
                game));
    }

    /** True once at most, and only for someone who has not touched the game. */
    public boolean meetsNewcomer() {
        String setting = "welcomed-" + game;
        boolean isNew = !library.settings().all().containsKey(setting) && lastTouched() == 0;
        if (isNew) {
            library.settings().put(setting, "true");
        }
        return isNew;
    }

    private Optional<Round> round(String source) {
        return Round.read(library.settings().all().getOrDefault(roundSetting(source), ""));
    }

    private String roundSetting(String source) {
        return "round-" + game + "-" + source;
    }

    private String rushSetting() {
        return "rush-best-" + game;
    }
}
