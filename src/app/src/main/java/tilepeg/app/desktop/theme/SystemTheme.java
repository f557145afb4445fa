package tilepeg.app.desktop.theme;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import tilepeg.app.desktop.input.Keys;

/** Asks the desktop whether it is dark. JavaFX 21 cannot, so this runs the platform's own settings command. */
final class SystemTheme {
    private SystemTheme() {}

    /** Slow: not for the JavaFX thread. A desktop that does not say is taken to be light. */
    static boolean isDark() {
        if (Keys.MAC) {
            return output("defaults", "read", "-g", "AppleInterfaceStyle").contains("dark");
        }
        if (System.getProperty("os.name", "").startsWith("Windows")) {
            return output(
                            "reg",
                            "query",
                            "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                            "/v",
                            "AppsUseLightTheme")
                    .contains("0x0");
        }
        String forced = System.getenv("GTK_THEME");
        if (forced != null) {
            return forced.toLowerCase(Locale.ROOT).contains("dark");
        }
        return output("gsettings", "list-recursively", "org.gnome.desktop.interface")
                .lines()
                .anyMatch(line ->
                        (line.contains(" color-scheme ") || line.contains(" gtk-theme ")) && line.contains("dark"));
    }

    private static String output(String... command) {
        try (InputStream out = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .getInputStream()) {
            return new String(out.readAllBytes(), StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
        } catch (IOException noSuchCommand) {
            return "";
        }
    }
}
