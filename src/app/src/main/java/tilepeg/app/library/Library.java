package tilepeg.app.library;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tilepeg.app.learn.Coach;
import tilepeg.app.library.backups.BackedUpDatabase;
import tilepeg.app.library.backups.Recovery;
import tilepeg.app.library.database.Database;
import tilepeg.app.library.database.LibraryException;
import tilepeg.app.library.database.Notice;
import tilepeg.app.review.Profile;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.threads.Daemons;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * The player's games. Saving never fails as far as play can tell: what cannot be written is held, reported in a notice,
 * and tried again each second. Queries throw {@link LibraryException}. Any thread may call.
 */
public final class Library implements AutoCloseable {
    /** How long to wait for a lock when no player is waiting for us. */
    static final Duration FULL_PATIENCE = Duration.ofSeconds(3);

    private static final long RETRY_MILLIS = 1000;

    private final Path folder;
    private final BackedUpDatabase database;
    private final Duration patience;
    private final Clock clock;
    private final Settings settings = new Settings(this);
    private final List<GameDefinition<?, ?>> games;
    private final Set<Pending> unsaved = new LinkedHashSet<>();
    private final Set<SavedGame<?, ?>> inPlay = new LinkedHashSet<>();

    /** The games that this run has deleted, and that can still be brought back. */
    private final Set<Long> binned = new HashSet<>();

    private final List<Notice> unheard = new ArrayList<>();
    private Consumer<Notice> listener = unheard::add;
    private @Nullable Phrase trouble;
    private @Nullable Timer retries;

    private boolean closed;

    /** The patience is how long a move waits for another program's lock before play goes on without it. */
    public Library(Path folder, Duration patience, Clock clock, List<GameDefinition<?, ?>> games) {
        this.folder = folder;
        database = new BackedUpDatabase(folder, clock, new Keeper());
        this.games = games;
        this.patience = patience;
        this.clock = clock;
    }

    /** Loads SQLite and opens the file on another thread, while a front end starts. */
    public void openInBackground() {
        Daemons.start("library opener", this::openUnlessClosed);
    }

    /** A short run can be over before the opener gets its turn. */
    private synchronized void openUnlessClosed() {
        if (!closed) {
            attempt(() -> read(sql -> true));
        }
    }

    /** Hands over the notices so far, and each later one. They may arrive on any thread. */
    public synchronized void onNotice(Consumer<Notice> newListener) {
        listener = newListener;
        unheard.forEach(listener);
        unheard.clear();
    }

    /** The result of a query, or nothing if the library is out of reach, which a notice then says. */
    public synchronized <T> Optional<T> attempt(Supplier<T> query) {
        try {
            return Optional.of(query.get());
        } catch (LibraryException failure) {
            beginTrouble(failure);
            return Optional.empty();
        }
    }

    /** Forgets a game in which no move was made, unless someone else has since played it. */
    synchronized void discard(SavedGame<?, ?> empty) {
        unsaved.remove(empty);
        empty.storedAs()
                .ifPresent(seen -> save(sql ->
                        GameRows.remove(sql, "id = ? AND revision = ? AND length = 0", seen.id(), seen.revision())));
    }

    /** The stored games, to list, load, import and delete. */
    public Catalogue catalogue() {
        return new Catalogue(this);
    }

    public BackupBook backups() {
        return new BackupBook(this, database);
    }

    Path folder() {
        return folder;
    }

    List<GameDefinition<?, ?>> games() {
        return games;
    }

    public Settings settings() {
        return settings;
    }

    public RecordBook records(GameDefinition<?, ?> definition) {
        return new RecordBook(this, definition);
    }

    public DrillBook drills(GameDefinition<?, ?> definition) {
        return new DrillBook(this, definition.name());
    }

    public AttemptBook attempts(GameDefinition<?, ?> definition) {
        return new AttemptBook(this, definition.name());
    }

    public DayBook days() {
        return new DayBook(this);
    }

    /** Makes a last, patient try to write what is held, and says so if that fails. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        database.lookForReplacement();
        List.copyOf(binned).forEach(id -> unsaved.add(catalogue().removal(id)));
        stopRetrying();
        if (!unsaved.isEmpty()) {
            try {
                flush(FULL_PATIENCE);
            } catch (LibraryException failure) {
                announce(new Notice(Notice.Kind.NEWS, Phrase.of("library.not-saved", failure.reason())));
                unsaved.clear();
            }
        }
        stopRetrying();
        database.close(FULL_PATIENCE);
        closed = true;
    }

    synchronized <T> T read(Database.Work<T> work) {
        requireOpen();
        return database.read(currentPatience(), work);
    }

    /** Writes at once or fails. What is held goes first, so that changes keep their order. */
    synchronized <T> T write(Database.Work<T> work) {
        writeWhatIsHeld();
        return database.write(currentPatience(), work);
    }

    synchronized void writeWhatIsHeld() {
        requireOpen();
        if (!unsaved.isEmpty()) {
            flush(currentPatience());
        }
    }

    /** Notes whether a game is deleted but not yet purged. Closing purges those that are. */
    synchronized void setBinned(long id, boolean isBinned) {
        if (isBinned) {
            binned.add(id);
        } else {
            binned.remove(id);
        }
    }

    /** So that no recovery brings back what has just been purged. */
    synchronized void backUpSoon() {
        database.backUpSoon();
    }

    /** For a library that has been put in place on purpose, and is to gain nothing from the last. */
    synchronized void forgetGames() {
        inPlay.clear();
        binned.clear();
    }

    synchronized void commit(Pending change) {
        requireOpen();
        commit(change, currentPatience());
    }

    /** Notes which game a session has in place of which, so that a restored backup gets it too. */
    synchronized void inPlay(@Nullable SavedGame<?, ?> left, @Nullable SavedGame<?, ?> begun) {
        inPlay.remove(left);
        if (begun != null) {
            inPlay.add(begun);
        }
    }

    synchronized boolean holds(Pending change) {
        return unsaved.contains(change);
    }

    /** The games of a kind that are waiting to be written, the one last played last. */
    // A game with the same definition has the same types.
    @SuppressWarnings("unchecked")
    synchronized <P extends Position<P, M>, M> List<SavedGame<P, M>> held(GameDefinition<P, M> definition) {
        return unsaved.stream()
                .filter(change -> change instanceof SavedGame<?, ?> game && game.definition() == definition)
                .map(game -> (SavedGame<P, M>) game)
                .toList();
    }

    /** Writes a change now, or holds it until it can be written. */
    synchronized void save(Pending change) {
        requireOpen();
        // To the end of the queue, which is the order of play.
        unsaved.remove(change);
        unsaved.add(change);
        // While there is trouble the timer tries, so that a key never pays for a write that is likely to fail.
        if (trouble == null) {
            retry();
        }
    }

    private synchronized void retry() {
        try {
            flush(currentPatience());
        } catch (LibraryException failure) {
            beginTrouble(failure);
        }
    }

    private void flush(Duration wait) {
        if (unsaved.isEmpty()) {
            database.write(wait, sql -> true);
        }
        while (!unsaved.isEmpty()) {
            Pending change = unsaved.iterator().next();
            commit(change, wait);
            unsaved.remove(change);
        }
        stopRetrying();
        if (trouble != null) {
            trouble = null;
            announce(new Notice(Notice.Kind.SAVING_AGAIN, Phrase.of("library.saving-again")));
        }
    }

    private void commit(Pending change, Duration wait) {
        database.write(wait, sql -> {
            change.write(sql);
            return true;
        });
        change.written();
    }

    /** The time in microseconds. Nothing is put in order by it. */
    long now() {
        return TimeUnit.MILLISECONDS.toMicros(clock.millis());
    }

    OffsetDateTime localTime() {
        return OffsetDateTime.now(clock);
    }

    LocalDate today() {
        return LocalDate.now(clock);
    }

    /** Opening the file again would leave a log beside it. */
    private void requireOpen() {
        if (closed) {
            throw new LibraryException(Phrase.of("library.closed"), null);
        }
    }

    private Duration currentPatience() {
        return trouble == null ? patience : Duration.ZERO;
    }

    private void beginTrouble(LibraryException failure) {
        if (closed) {
            return;
        }
        Phrase reason = failure.reason();
        if (!reason.equals(trouble)) {
            trouble = reason;
            announce(new Notice(Notice.Kind.NOT_SAVING, Phrase.of("library.not-saving", reason)));
        }
        startRetrying();
    }

    private void startRetrying() {
        if (retries == null) {
            retries = new Timer("library retries", true);
            retries.schedule(new Retry(), RETRY_MILLIS, RETRY_MILLIS);
        }
    }

    private void stopRetrying() {
        if (retries != null) {
            retries.cancel();
            retries = null;
        }
    }

    synchronized void announce(Notice notice) {
        listener.accept(notice);
    }

    private final class Keeper implements BackedUpDatabase.Owner {
        @Override
        public void announce(Notice notice) {
            Library.this.announce(notice);
        }

        @Override
        public void replaced() {
            inPlay.forEach(SavedGame::libraryReplaced);
            if (unsaved.addAll(inPlay)) {
                startRetrying();
            }
        }

        @Override
        public void recovered(Recovery recovery) {
            announce(new Notice(Notice.Kind.NEWS, recovery.inWords(catalogue().count())));
            database.backUpSoon();
            database.write(FULL_PATIENCE, sql -> {
                for (GameDefinition<?, ?> game : games) {
                    StoredGame.measureAgain(sql, game);
                }
                return true;
            });
        }
    }

    private final class Retry extends TimerTask {
        @Override
        public void run() {
            synchronized (Library.this) {
                if (retries != null) {
                    retry();
                }
            }
        }
    }

    /** How the player has lately played in a setup. */
    public Optional<Profile> profile(Coach<?, ?, ?> coach, String setup) {
        return coach.profile(drills(coach.definition()).skillRecords(setup, DrillBook.PROFILE_GAMES));
    }

    /** The same in the most played setup in which a game has been reviewed. */
    public Optional<Profile> usualProfile(Coach<?, ?, ?> coach) {
        return records(coach.definition()).setups().stream()
                .flatMap(setup -> profile(coach, setup).stream())
                .findFirst();
    }
}
