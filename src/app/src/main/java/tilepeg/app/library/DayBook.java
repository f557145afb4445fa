package tilepeg.app.library;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import tilepeg.app.daily.Streak;
import tilepeg.app.library.records.Records;
import tilepeg.app.library.records.Tally;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Medal;
import tilepeg.engine.game.Position;

/** The daily games, and the days on which one was played. */
public record DayBook(Library library) {
    /**
     * The first try at a date's game, as the records count it.
     *
     * @param assisted not so if it had its result before any help, and then the score is that result's
     */
    public record FirstTry<P extends Position<P, M>, M>(
            long id, Game<P, M> game, boolean ended, boolean assisted, long score, Optional<Medal> medal) {}

    public LocalDate today() {
        return library.today();
    }

    public int streak() {
        List<OffsetDateTime> days = library.read(sql -> sql.list(
                "SELECT played_at, zone_offset FROM days ORDER BY day DESC",
                row -> Instant.ofEpochSecond(row.getLong(1)).atOffset(ZoneOffset.ofTotalSeconds(row.getInt(2)))));
        return Streak.of(days, library.localTime());
    }

    /** The days that count, from a date on. */
    public List<LocalDate> playedSince(LocalDate first) {
        return library.read(sql -> sql.list(
                "SELECT day FROM days WHERE day >= ?", row -> LocalDate.parse(row.getString(1)), first.toString()));
    }

    /** The dates whose games have a move, made on the day or later, from a date on. */
    public List<LocalDate> begunSince(LocalDate first) {
        return library
                .read(sql -> sql.list(
                        "SELECT DISTINCT purpose FROM games WHERE purpose >= ? AND length > 0 AND " + Records.KEPT,
                        row -> Purpose.read(row.getString(1)),
                        new Purpose.Daily(first).written()))
                .stream()
                .filter(Purpose.Daily.class::isInstance)
                .map(purpose -> ((Purpose.Daily) purpose).date())
                .toList();
    }

    /** The number of the first try at a date's game, which is the one that counts. */
    Optional<Long> firstTry(GameDefinition<?, ?> definition, LocalDate date) {
        return library.read(sql -> sql.first(
                "SELECT id FROM games WHERE game = ? AND purpose = ? AND " + Records.KEPT
                        + "ORDER BY length = 0, id LIMIT 1",
                row -> row.getLong(1),
                definition.name(),
                new Purpose.Daily(date).written()));
    }

    /** Counts a date whose game has a move, if it is that date now, or was when the game was opened. Says whether it has. */
    boolean notePlayed(LocalDate date, OffsetDateTime opened) {
        OffsetDateTime time = date.equals(opened.toLocalDate()) ? opened : library.localTime();
        if (!date.equals(time.toLocalDate())) {
            return false;
        }
        library.save(sql -> sql.run(
                "INSERT OR IGNORE INTO days VALUES (?, ?, ?)",
                date.toString(),
                time.toEpochSecond(),
                time.getOffset().getTotalSeconds()));
        return true;
    }

    /** @throws BadInputException if the game cannot be opened */
    public <P extends Position<P, M>, M> Optional<FirstTry<P, M>> tried(
            GameDefinition<P, M> definition, LocalDate date) {
        return firstTry(definition, date).map(id -> {
            StoredGame stored = library.catalogue().stored(id);
            Game<P, M> game = stored.replay(definition);
            Tally tally = stored.tally();
            boolean helpedLater = tally.assisted() && tally.unaidedResult().isPresent();
            long score = definition
                    .rankingMeasure()
                    .filter(measure -> helpedLater)
                    .map(tally.unaided()::get)
                    .orElse(definition.score(game.position()));
            return new FirstTry<>(
                    id,
                    game,
                    tally.hasEnded(),
                    tally.assisted() && !helpedLater,
                    score,
                    definition.medal(score, helpedLater ? tally.unaided() : definition.measures(game.position())));
        });
    }

    public boolean hasEnded(GameDefinition<?, ?> definition, LocalDate date) {
        return firstTry(definition, date)
                .filter(id -> library.read(sql -> Tally.stored(sql, id)).hasEnded())
                .isPresent();
    }
}
