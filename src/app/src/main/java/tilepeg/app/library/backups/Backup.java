package tilepeg.app.library.backups;

import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilepeg.app.library.database.Sql;

/**
 * One of the copies that the library keeps of itself. Its name says all of this.
 *
 * @param number counts up, and so orders them whatever the clock has done
 * @param made the local time, to the minute
 * @param beforeRestore whether it is what a restore replaced
 */
public record Backup(Path file, long number, LocalDateTime made, boolean beforeRestore) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd_HH-mm", Locale.ROOT);
    private static final String BEFORE_RESTORE = "_before-restore";
    private static final Pattern NAME = Pattern.compile("(.{16})_no(\\d{1,18})(" + BEFORE_RESTORE + ")?\\.db");

    static Backup in(Path folder, long number, LocalDateTime made, boolean beforeRestore) {
        String name = TIME.format(made) + "_no" + number + (beforeRestore ? BEFORE_RESTORE : "") + ".db";
        return new Backup(folder.resolve(name), number, made.truncatedTo(ChronoUnit.MINUTES), beforeRestore);
    }

    static Optional<Backup> at(Path file) {
        try {
            return Optional.of(NAME.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .map(name -> new Backup(
                            file,
                            Long.parseLong(name.group(2)),
                            LocalDateTime.parse(name.group(1), TIME),
                            name.group(3) != null));
        } catch (DateTimeParseException notOurs) {
            return Optional.empty();
        }
    }

    /** Nothing if it cannot be read. */
    public OptionalLong games() {
        try (Sql sql = new Sql(file, Sql.Access.FILE_ALONE)) {
            return OptionalLong.of(sql.number("SELECT count(*) FROM games WHERE deleted_at IS NULL"));
        } catch (SQLException unreadable) {
            return OptionalLong.empty();
        }
    }
}
