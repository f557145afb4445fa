package tilepeg.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Runs the JDK's tools and other programs, and clears folders. */
final class Tools {
    private Tools() {}

    static void jdk(String tool, List<String> args) throws IOException {
        ToolProvider provider =
                ToolProvider.findFirst(tool).orElseThrow(() -> new IOException("this JDK has no " + tool));
        if (provider.run(System.out, System.err, args.toArray(String[]::new)) != 0) {
            throw new IOException(tool + " failed");
        }
    }

    static void run(String... command) throws IOException, InterruptedException {
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException(command[0] + " failed");
        }
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    if (Layout.WINDOWS) {
                        // It will not delete a read-only file, and jlink makes some.
                        path.toFile().setWritable(true);
                    }
                    Files.delete(path);
                }
            }
        }
    }
}
