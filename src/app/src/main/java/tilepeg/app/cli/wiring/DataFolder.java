package tilepeg.app.cli.wiring;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tilepeg.engine.game.BadInputException;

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

    /**
     * Refuses a relative folder if Java has misread the name of the working one, as it does where the locale cannot spell
     * that. It would save into a new folder of the misread name. The launcher sees to a locale that can.
     */
    public static Path absolute(Path folder) {
        if (!folder.isAbsolute() && !Files.isDirectory(Path.of("").toAbsolutePath())) {
            throw new BadInputException("folder.unspellable");
        }
        return folder.toAbsolutePath();
    }
}
