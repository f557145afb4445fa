import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Links the image. Maven runs this file as a script, with this folder, the image's folder and the module path. */
final class LinkImage {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private LinkImage() {}

    public static void main(String[] args) throws IOException {
        Path sources = Path.of(args[0]);
        Path image = Path.of(args[1]);
        delete(image);
        run(
                "jlink",
                "--module-path=" + args[2],
                "--add-modules=tilepeg.app",
                "--strip-java-debug-attributes",
                "--no-header-files",
                "--no-man-pages",
                "--add-options=" + String.join(" ", jvmOptions()),
                "--output=" + image);
        String launcher = WINDOWS ? "tilepeg.bat" : "tilepeg";
        Path copy = Files.copy(sources.resolve(launcher), image.resolve("bin").resolve(launcher));
        if (!copy.toFile().setExecutable(true, false)) {
            throw new IOException("cannot make " + copy + " executable");
        }
    }

    private static List<String> jvmOptions() {
        List<String> options = new ArrayList<>(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData"));
        // ControlsFX's notification bar reaches into JavaFX to steer the focus.
        options.add("--add-exports=javafx.graphics/com.sun.javafx.scene=org.controlsfx.controls");
        options.add("--add-exports=javafx.graphics/com.sun.javafx.scene.traversal=org.controlsfx.controls");
        if (Runtime.version().feature() >= 24) {
            // These JDKs warn about native code and about JavaFX's use of Unsafe unless told that both are meant.
            options.add(
                    "--enable-native-access=javafx.graphics,org.xerial.sqlitejdbc,org.jline.nativ,org.jline.terminal.jni");
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        return options;
    }

    private static void run(String tool, String... args) throws IOException {
        ToolProvider provider =
                ToolProvider.findFirst(tool).orElseThrow(() -> new IOException("this JDK has no " + tool));
        if (provider.run(System.out, System.err, args) != 0) {
            throw new IOException(tool + " failed");
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows will not delete a read-only file, and jlink makes some.
                    path.toFile().setWritable(true);
                    Files.delete(path);
                }
            }
        }
    }
}
