package tilepeg.coach.twenty48.review;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Keeps what reviews have measured in a folder, up to a size. All of it can be measured again, so no failure here is worth a word. */
public record ReviewStore(Path folder, long mostBytes) {
    private record Kept(Path file, FileTime written, long bytes) {}

    /** Nothing if it is missing or damaged. */
    Optional<byte[]> read(long key) {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file(key)))) {
            return Optional.of(in.readAllBytes());
        } catch (IOException unusable) {
            return Optional.empty();
        }
    }

    /** The oldest make way. */
    void write(long key, byte[] measures) {
        try {
            Path draft = Files.createDirectories(folder)
                    .resolve(ThreadLocalRandom.current().nextLong(Long.MAX_VALUE) + ".part");
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(draft))) {
                out.write(measures);
            }
            Files.move(draft, file(key), StandardCopyOption.ATOMIC_MOVE);
            prune();
        } catch (IOException unwritable) {
            // The next review of this game takes as long as this one did.
        }
    }

    private void prune() throws IOException {
        List<Kept> kept = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(
                            own -> String.valueOf(own.getFileName()).matches(".*\\.(review|part)"))
                    .toList()) {
                kept.add(new Kept(file, Files.getLastModifiedTime(file), Files.size(file)));
            }
        }
        kept.sort(Comparator.comparing(Kept::written).reversed());
        long bytes = 0;
        for (Kept review : kept) {
            bytes += review.bytes;
            if (bytes > mostBytes) {
                Files.deleteIfExists(review.file);
            }
        }
    }

    private Path file(long key) {
        return folder.resolve(Long.toHexString(key) + ".review");
    }
}
