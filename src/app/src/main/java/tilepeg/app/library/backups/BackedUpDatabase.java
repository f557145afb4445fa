package tilepeg.app.library.backups;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tilepeg.app.library.database.Database;
import tilepeg.app.library.database.DraftFile;
import tilepeg.app.library.database.LibraryException;
import tilepeg.app.library.database.Notice;
import tilepeg.app.library.database.Schema;
import tilepeg.app.library.database.Siblings;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.database.SqlFaults;
import tilepeg.app.text.FileFaults;
import tilepeg.app.threads.Daemons;
import tilepeg.engine.game.Phrase;

/** The database, with backups made when they are due, and made again from one when it is damaged. One thread at a time. */
public final class BackedUpDatabase {
    /** Whoever keeps games in the database. */
    public interface Owner {
        void announce(Notice notice);

        /** The library is now another file, which may lack what was written to the last. */
        void replaced();

        /** Follows {@link #replaced} if that file is one that we have made. */
        void recovered(Recovery recovery);
    }

    private static final Duration BETWEEN_BACKUPS = Duration.ofMinutes(10);
    private static final Duration BEFORE_FIRST_BACKUP = Duration.ofMinutes(1);
    private static final Duration BETWEEN_RECOVERIES = Duration.ofSeconds(30);
    private static final long MOST_BYTES = 500_000_000;

    private final Path folder;
    private final Path file;
    private final Clock clock;
    private final Owner owner;
    private final Database database;
    private final Backups backups;
    private Instant lastBackup;
    private boolean due;
    private CompletableFuture<?> running = CompletableFuture.completedFuture(null);
    private volatile boolean suspect;
    private @Nullable LibraryException beyondRepair;
    private Instant lastRecovery = Instant.EPOCH;

    public BackedUpDatabase(Path folder, Clock clock, Owner owner) {
        this.folder = folder.toAbsolutePath();
        this.clock = clock;
        this.owner = owner;
        file = LibraryFiles.library(this.folder);
        database = new Database(file, Schema.CURRENT, this::inspect, owner::replaced);
        backups = new Backups(file, clock, MOST_BYTES);
        lastBackup = clock.instant();
    }

    public <T> T read(Duration patience, Database.Work<T> work) {
        return recovering(false, patience, work);
    }

    public <T> T write(Duration patience, Database.Work<T> work) {
        return recovering(true, patience, work);
    }

    /** Any thread may ask. */
    public List<Backup> backups() {
        return backups.newestFirst();
    }

    /** Has a backup made after the next transaction. */
    public void backUpSoon() {
        due = true;
    }

    /** A connection for another thread. If asked to be careful, it first reads the whole library, and recovers it if need be. */
    public Sql newReader(Duration patience, boolean careful) {
        suspect |= careful;
        return read(patience, sql -> database.newReader());
    }

    /** Tells the owner if the file has been replaced since the last transaction. */
    public void lookForReplacement() {
        try {
            database.lookForReplacement();
        } catch (SQLException failure) {
            // The next transaction meets the same failure, and reports it.
        }
    }

    /** Puts a copy in the library's place, and returns the backup that has what was there. The owner is not told. */
    public Backup restore(Path copy, Duration patience) {
        try (DraftFile draft = new DraftFile(Siblings.makeFolder(folder))) {
            LibraryFiles.fill(draft, copy);
            running.join();
            Backup kept = write(patience, sql -> keepBeforeRestore());
            running.join();
            database.abandon();
            Siblings.deleteLogs(file);
            draft.become(file);
            // A recovery must start from this, and not from what it has replaced.
            backups.addAndSeal();
            return kept;
        } catch (SQLException failure) {
            throw new LibraryException(SqlFaults.reason(failure, folder), failure);
        } catch (IOException failure) {
            throw LibraryException.unwritable(folder, failure);
        }
    }

    /** Leaves all that was written in the one file, and in a backup, or says that it could not. */
    public void close(Duration patience) {
        running.join();
        boolean wrote = database.hasWritten();
        boolean isOurs = database.isOpenToWrite();
        boolean complete = completeFile(patience);
        database.close();
        // With a log that we have not written to, another copy is running, and will see to it.
        if (isOurs && complete && (wrote || !Siblings.hasLog(file)) && !backups.isUpToDate()) {
            try {
                backUpAtExit(patience);
            } catch (LibraryException failure) {
                owner.announce(new Notice(Notice.Kind.NEWS, Phrase.of("library.no-backup", failure.reason())));
            }
            running.join();
            database.close();
        }
    }

    private boolean completeFile(Duration patience) {
        Phrase reason = Phrase.of("library.locked");
        try {
            if (database.copyLog(patience)) {
                return true;
            }
        } catch (SQLException failure) {
            reason = SqlFaults.reason(failure, folder);
        }
        owner.announce(new Notice(
                Notice.Kind.NEWS,
                Phrase.of("library.incomplete", file, Siblings.log(file).getFileName(), reason)));
        return false;
    }

    private void backUpAtExit(Duration patience) {
        try {
            backups.addAndSeal();
        } catch (IOException failure) {
            throw LibraryException.unwritable(folder, failure);
        } catch (SQLException failure) {
            if (!SqlFaults.isDamage(failure)) {
                throw new LibraryException(SqlFaults.reason(failure, folder), failure);
            }
            suspect = true;
            read(patience, sql -> true);
        }
    }

    private Backup keepBeforeRestore() throws SQLException {
        try {
            return backups.add(Sql.Access.READ, true);
        } catch (IOException failure) {
            throw LibraryException.unwritable(folder, failure);
        }
    }

    /** A library that is not as a clean exit left it is read whole, so that nothing is written to a damaged one. */
    private boolean inspect(Sql sql) throws SQLException {
        DraftFile.sweep(folder);
        if (backups.isUpToDate()) {
            return true;
        }
        boolean isNew = sql.number("PRAGMA user_version") == 0;
        if (!isNew) {
            Schema.check(sql);
        }
        if (!Backups.hasHadGames(sql) && backups.hadGames()) {
            throw SqlFaults.damage();
        }
        // Something else has changed the file, so the newest backup may lack that.
        backups.unseal();
        if (backups.newestFirst().isEmpty()) {
            due |= !isNew;
            lastBackup = clock.instant().minus(BETWEEN_BACKUPS).plus(BEFORE_FIRST_BACKUP);
        }
        return true;
    }

    private <T> T recovering(boolean writes, Duration patience, Database.Work<T> work) {
        // Play goes on without the library meanwhile, and its retries must not copy a backup each second.
        if (beyondRepair != null && patience.isZero() && !hasPassed(BETWEEN_RECOVERIES, lastRecovery)) {
            throw beyondRepair;
        }
        try {
            try {
                return transact(writes, patience, work);
            } catch (SQLException failure) {
                if (!SqlFaults.isDamage(failure)) {
                    throw failure;
                }
            }
            recover();
            return transact(writes, patience, work);
        } catch (SQLException failure) {
            throw new LibraryException(SqlFaults.reason(failure, folder), failure);
        } catch (IOException failure) {
            throw LibraryException.unwritable(folder, failure);
        }
    }

    private <T> T transact(boolean writes, Duration patience, Database.Work<T> work) throws SQLException, IOException {
        boolean hadWritten = database.hasWritten();
        T result = database.transact(writes, patience, sql -> {
            if (suspect) {
                suspect = false;
                Schema.check(sql);
            }
            if (writes && !hadWritten) {
                backups.unseal();
            }
            return work.on(sql);
        });
        beyondRepair = null;
        if ((due || writes && hasPassed(BETWEEN_BACKUPS, lastBackup)) && running.isDone() && database.isOpenToWrite()) {
            due = false;
            lastBackup = clock.instant();
            running = CompletableFuture.runAsync(this::backUpMeanwhile, job -> Daemons.start("backup", job));
        }
        return result;
    }

    private void backUpMeanwhile() {
        try {
            backups.add(Sql.Access.READ, false);
        } catch (SQLException | IOException failure) {
            // Any other failure comes again at the exit, which reports it.
            suspect = failure instanceof SQLException cause && SqlFaults.isDamage(cause);
        }
    }

    private void recover() {
        running.join();
        suspect = false;
        lastRecovery = clock.instant();
        Optional<Recovery> recovery;
        try {
            recovery = Recovery.of(file, database.abandon(), backups, LocalDate.now(clock));
        } catch (SQLException | IOException failure) {
            Phrase reason = failure instanceof SQLException cause
                    ? SqlFaults.reason(cause, folder)
                    : FileFaults.reason((IOException) failure);
            beyondRepair = new LibraryException(Phrase.of("library.beyond-repair", file, reason), failure);
            throw beyondRepair;
        }
        beyondRepair = null;
        owner.replaced();
        recovery.ifPresent(owner::recovered);
    }

    /** A clock that has been put back counts too. */
    private boolean hasPassed(Duration time, Instant since) {
        return Duration.between(since, clock.instant()).abs().compareTo(time) >= 0;
    }
}
