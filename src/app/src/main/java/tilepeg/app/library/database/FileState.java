package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * What can be seen of a file from outside.
 *
 * @param identity tells the file from another that has taken its name
 */
public record FileState(Object identity, long size, long modified) {
    static final FileState MISSING = new FileState("", 0, 0);

    public static FileState of(Path file) {
        try {
            BasicFileAttributes seen = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileState(
                    Objects.requireNonNullElse(seen.fileKey(), file),
                    seen.size(),
                    seen.lastModifiedTime().to(TimeUnit.MICROSECONDS));
        } catch (IOException missing) {
            return MISSING;
        }
    }

    public boolean isSameFile(FileState other) {
        return identity.equals(other.identity);
    }
}
