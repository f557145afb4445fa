package tilepeg.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Packs the image into an archive or into the platform's installer, in {@code target/release}. */
final class Packages {
    private Packages() {}

    static void archive(Layout layout) throws IOException, InterruptedException {
        String system = Layout.WINDOWS
                ? "windows"
                : Layout.MAC ? "macos" : System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String name = "tilepeg-" + layout.version() + "-" + system + "-" + System.getProperty("os.arch");
        Path file =
                Files.createDirectories(layout.target("release")).resolve(name + (Layout.WINDOWS ? ".zip" : ".tar.gz"));
        if (Layout.WINDOWS) {
            Tools.jdk(
                    "jar",
                    List.of(
                            "--create",
                            "--no-manifest",
                            "--file",
                            file.toString(),
                            "-C",
                            layout.target("").toString(),
                            "tilepeg"));
        } else {
            // Unlike a zip file, this keeps the launcher executable.
            Tools.run("tar", "-czf", file.toString(), "-C", layout.target("").toString(), "tilepeg");
        }
        System.out.println("Wrote " + file);
    }

    static void installer(Layout layout) throws IOException, InterruptedException {
        Path release = Files.createDirectories(layout.target("release"));
        Path work = layout.target("installer");
        Tools.delete(work);
        boolean linux = !Layout.WINDOWS && !Layout.MAC;
        List<String> args = new ArrayList<>(List.of(
                "--name",
                linux ? "tilepeg" : "Tilepeg",
                "--app-version",
                layout.version(),
                "--description",
                "2048 and Mastermind, with a coach",
                "--vendor",
                "The Tilepeg authors",
                "--license-file",
                layout.project().resolve("LICENSE").toString(),
                "--runtime-image",
                layout.image().toString(),
                "--module",
                Layout.MAIN,
                "--dest",
                (linux ? work : release).toString()));
        if (Layout.WINDOWS) {
            if (Runtime.version().feature() < 18) {
                throw new IOException(
                        "the Windows installer needs JDK 18 or later: 17 would put tilepeg-console into the Start menu");
            }
            args.addAll(List.of(
                    "--type",
                    "msi",
                    "--win-menu",
                    "--java-options",
                    StartCache.OPTION + "$APPDIR/../runtime/bin/server/classes.jsa",
                    "--add-launcher",
                    "tilepeg-console=" + layout.source("files/console.properties"),
                    "--icon",
                    layout.source("files/tilepeg.ico").toString()));
        } else if (Layout.MAC) {
            args.addAll(List.of(
                    "--type",
                    "dmg",
                    "--java-options",
                    StartCache.OPTION + "$APPDIR/../runtime/Contents/Home/lib/server/classes.jsa",
                    "--icon",
                    layout.source("files/tilepeg.icns").toString()));
        } else {
            // jpackage finds the linked libraries by itself, but not what JavaFX loads later.
            args.addAll(List.of(
                    "--type",
                    "deb",
                    "--linux-app-category",
                    "games",
                    "--linux-package-deps",
                    "fontconfig, fonts-dejavu-core, x11-xkb-utils"));
        }
        Tools.jdk("jpackage", args);
        if (linux) {
            addToDesktop(layout, work, release);
        }
        System.out.println("Wrote the installer to " + release);
    }

    /**
     * Adds the command, the menu entry and the icon as files of the package. jpackage would register them from a script,
     * which fails where there is no desktop, and it has no way to put a command on the PATH.
     */
    private static void addToDesktop(Layout layout, Path work, Path release) throws IOException, InterruptedException {
        Path deb;
        try (Stream<Path> files = Files.list(work)) {
            deb = files.findFirst().orElseThrow();
        }
        Path root = work.resolve("root");
        Tools.run("dpkg-deb", "--raw-extract", deb.toString(), root.toString());
        Files.createSymbolicLink(
                Files.createDirectories(root.resolve("usr/bin")).resolve("tilepeg"),
                Path.of("/opt/tilepeg/lib/runtime/bin/tilepeg"));
        Files.copy(
                layout.source("files/tilepeg.desktop"),
                Files.createDirectories(root.resolve("usr/share/applications")).resolve("tilepeg.desktop"));
        Files.copy(
                layout.source("files/tilepeg.png"),
                Files.createDirectories(root.resolve("usr/share/icons/hicolor/256x256/apps"))
                        .resolve("tilepeg.png"));
        // Only Chinese needs such a font, and jpackage knows no weak dependency.
        Path control = root.resolve("DEBIAN/control");
        Files.writeString(
                control, Files.readString(control).strip() + "\nRecommends: fonts-noto-cjk | fonts-wqy-microhei\n");
        Tools.run(
                "dpkg-deb",
                "--root-owner-group",
                "-Zgzip",
                "--build",
                root.toString(),
                release.resolve(deb.getFileName()).toString());
    }
}
