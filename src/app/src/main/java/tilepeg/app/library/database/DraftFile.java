package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A library under a temporary name, which gets its real one only once it is known to be whole. */
public final class DraftFile implements AutoCloseable {
    private static final Pattern NAME = Pattern.compile("(?:damaged-)?library-(\\d{1,9})(?:-draft\\d+)?\\.tmp.*");
    private static final AtomicInteger COUNT = new AtomicInteger();

    private final Path file;

    public DraftFile(Path folder) throws IOException {
        sweep(folder);
        file = Files.write(
                folder.resolve(
                        "library-" + ProcessHandle.current().pid() + "-draft" + COUNT.incrementAndGet() + ".tmp"),
                new byte[0]);
    }

    /** Gives a name to a checked copy of a library. */
    public static void copy(Sql library, Path name) throws SQLException, IOException {
        try (DraftFile draft = new DraftFile(Siblings.folder(name))) {
            draft.fill(library);
            draft.become(name);
        }
    }

    /** Removes what killed runs have left. */
    public static void sweep(Path folder) {
        for (Path left : Siblings.in(folder)) {
            Matcher name = NAME.matcher(left.getFileName().toString());
            if (name.matches()
                    && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                left.toFile().delete();
            }
        }
    }

    /** Takes a library as it stands at this moment, while others go on writing to it, and checks it. */
    public void fill(Sql library) throws SQLException {
        library.copyTo(file);
        try (Sql sql = open()) {
            Schema.check(sql);
        }
    }

    /** It then has no log, so that it is one file which can be read anywhere. */
    public Sql open() throws SQLException {
        Sql sql = new Sql(file, Sql.Access.WRITE);
        try {
            sql.runScript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY");
        } catch (SQLException failure) {
            sql.close();
            throw failure;
        }
        return sql;
    }

    public void become(Path name) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        Files.move(file, name, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file);
    }
}
