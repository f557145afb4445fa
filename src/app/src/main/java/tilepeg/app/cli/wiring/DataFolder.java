package tilepeg.app.cli.wiring;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds the folder that holds the player's data. */
public final class DataFolder {
    private DataFolder() {}

    /** {@code $TILEPEG_HOME}, or else the platform's folder for application data. */
    public static Path find(Map<String, String> variables, String operatingSystem) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(variables.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
        return variable.apply("TILEPEG_HOME").orElseGet(() -> {
            Path home = variable.apply("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
            if (operatingSystem.startsWith("Windows")) {
                return variable.apply("APPDATA").orElse(home).resolve("Tilepeg");
            }
            if (operatingSystem.startsWith("Mac")) {
                return home.resolve("Library/Application Support/Tilepeg");
            }
            return variable.apply("XDG_DATA_HOME")
                    .filter(Path::isAbsolute)
                    .orElse(home.resolve(".local/share"))
                    .resolve("tilepeg");
        });
    }
}
