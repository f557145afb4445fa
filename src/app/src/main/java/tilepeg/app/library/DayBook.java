package tilepeg.app.library;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import tilepeg.app.session.daily.Daily;
import tilepeg.app.session.daily.Streak;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.json.Json;
import tilepeg.engine.game.Position;

/** The daily games, and the days on which one was played. */
public final class DayBook {
    private final Library library;

    DayBook(Library library) {
        this.library = library;
    }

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

    /** The number of the first try at a date's game, which is the one that counts. */
    public <P extends Position<P, M>, M> Optional<Long> firstTry(GameDefinition<P, M> definition, LocalDate date) {
        return library.read(sql -> sql.first(
                "SELECT id FROM games WHERE game = ? AND setup = ? AND origin = 'played' AND deleted_at IS NULL ORDER BY length = 0, id LIMIT 1",
                row -> row.getLong(1),
                definition.name(),
                Json.text(definition.codec().setup(Daily.start(definition, date)))));
    }

    /** Counts today, if that is the date whose game has been begun. */
    void notePlayed(LocalDate date) {
        OffsetDateTime now = library.localTime();
        if (date.equals(now.toLocalDate())) {
            library.save(sql -> sql.run(
                    "INSERT OR IGNORE INTO days VALUES (?, ?, ?)",
                    date.toString(),
                    now.toEpochSecond(),
                    now.getOffset().getTotalSeconds()));
        }
    }

    /** Whether the first try at today's game has come to its end. */
    public boolean hasFinishedToday(GameDefinition<?, ?> definition) {
        return library
                .catalogue()
                .entries(firstTry(definition, today()).stream().toList())
                .stream()
                .anyMatch(entry -> entry.status() != Status.PLAYING);
    }
}
