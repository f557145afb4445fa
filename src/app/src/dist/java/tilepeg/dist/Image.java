package tilepeg.dist;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import java.util.stream.Collectors;
import org.sqlite.util.OSInfo;
import tilepeg.app.desktop.theme.Fonts;

/** Links the image: a Java runtime with the app in it, its launcher, and the licences. */
final class Image {
    private Image() {}

    static void link(Layout layout) throws IOException {
        Tools.delete(layout.image());
        List<Path> modules = Modules.prepare(layout);
        Tools.jdk(
                "jlink",
                List.of(
                        "--module-path="
                                + modules.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                        "--add-modules=tilepeg.app,jdk.localedata",
                        "--include-locales=" + locales(layout),
                        "--no-header-files",
                        "--no-man-pages",
                        // The classes that a start needs are in the start cache, and it reads little else of these
                        // modules.
                        "--compress=2:filter=**.class,/java.xml/**,/java.desktop/**,/javafx.controls/**",
                        // Of java.desktop the app needs only sound and beans, and never draws with AWT.
                        "--exclude-files=regex:/java.desktop/lib/lib(fontmanager|freetype|mlib_image|lcms|awt_xawt|jawt|splashscreen|javajpeg)\\.so",
                        "--exclude-resources=/org.xerial.sqlitejdbc/org/sqlite/native/**,/javafx.graphics/*.so,/javafx.graphics/*.dylib,/javafx.graphics/*.dll",
                        "--add-options=" + String.join(" ", jvmOptions()),
                        "--output=" + layout.image()));
        Path legal = Files.createDirectories(layout.image().resolve("legal/tilepeg"));
        for (Path file : List.of(
                layout.project().resolve("LICENSE"),
                layout.source("licences/THIRD-PARTY.txt"),
                layout.source("licences/BSD-3-Clause.txt"))) {
            Files.copy(file, legal.resolve(file.getFileName()));
        }
        for (ModuleReference module :
                ModuleFinder.of(modules.toArray(Path[]::new)).findAll()) {
            unpack(module, layout, legal);
        }
        String launcher = Layout.WINDOWS ? "tilepeg.bat" : "tilepeg";
        String script = Files.readString(layout.source("files/" + launcher));
        Path copy = Files.writeString(
                layout.image().resolve("bin").resolve(launcher), script.replace("@CACHE@", StartCache.OPTION));
        if (!copy.toFile().setExecutable(true, false)) {
            throw new IOException("cannot make " + copy + " executable");
        }
    }

    /** The formats of the languages that there are bundles for. */
    private static String locales(Layout layout) throws IOException {
        List<String> locales = new ArrayList<>();
        try (DirectoryStream<Path> bundles = Files.newDirectoryStream(
                layout.project().resolve("src/app/src/main/resources/tilepeg/app/text"), "messages*.properties")) {
            for (Path bundle : bundles) {
                try (InputStream in = Files.newInputStream(bundle)) {
                    // Without the country, for which JDK 25 finds no match.
                    locales.add(Locale.forLanguageTag(new PropertyResourceBundle(in).getString("locale"))
                            .getLanguage());
                }
            }
        }
        return String.join(",", locales);
    }

    private static List<String> jvmOptions() {
        // A small young generation is reused again and again, where a large one would all become resident.
        List<String> options = new ArrayList<>(List.of("-XX:+UseSerialGC", "-Xmn8m", "-XX:-UsePerfData"));
        // Older JDKs collect the whole heap each time that it must grow, which a start cannot afford.
        options.add(StartCache.IS_AHEAD_OF_TIME ? "-Xms16m" : "-Xms48m");
        // The networks are most of the heap and never grow, so the usual 40% of room beside them would only fill with
        // garbage.
        options.addAll(List.of("-XX:MinHeapFreeRatio=2", "-XX:MaxHeapFreeRatio=4", "-XX:-ShrinkHeapInSteps"));
        // If the runtime's file were mapped, the packed weights in it would stay resident once they had been read.
        options.add("-Djdk.image.map.all=false");
        if (!Layout.WINDOWS && !Layout.MAC) {
            // The C library otherwise keeps what the compiler has freed. JDKs before 17.0.9 lack this option.
            options.addAll(List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:TrimNativeHeapInterval=3000"));
        }
        // FXML calls a few methods often by reflection, and a class for each of them would cost more than it saves.
        options.addAll(List.of("-Dsun.reflect.inflationThreshold=1000", "-Djdk.reflect.useNativeAccessorOnly=true"));
        // Compiling later leaves the cores to the start. The coach's loops pass these counts within milliseconds.
        options.addAll(List.of(
                "-XX:Tier3InvocationThreshold=1000",
                "-XX:Tier3MinInvocationThreshold=500",
                "-XX:Tier3CompileThreshold=8000",
                "-XX:Tier4InvocationThreshold=60000",
                "-XX:Tier4MinInvocationThreshold=6000",
                "-XX:Tier4CompileThreshold=150000",
                "-XX:Tier4BackEdgeThreshold=200000"));
        if (Runtime.version().feature() >= 24) {
            // These JDKs warn about native code and about JavaFX's use of Unsafe unless told that both are meant.
            options.add(
                    "--enable-native-access=javafx.graphics,org.xerial.sqlitejdbc,org.jline.nativ,org.jline.terminal.jni");
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        // A start cache that does not fit is passed over, and would say so among the console lines.
        options.add(StartCache.IS_AHEAD_OF_TIME ? "-Xlog:aot*=off,cds*=off" : "-Xlog:cds*=off");
        return options;
    }

    /** Takes out the licences, and the fonts and this platform's native libraries, which would otherwise be unpacked at each start. */
    private static void unpack(ModuleReference module, Layout layout, Path legal) throws IOException {
        Path natives = layout.natives();
        String name = module.descriptor().name();
        String sqlite = "org/sqlite/native/" + OSInfo.getNativeLibFolderPathForCurrentOS() + "/";
        String jline = "org/jline/nativ/" + org.jline.nativ.OSInfo.getNativeLibFolderPathForCurrentOS() + "/";
        try (ModuleReader reader = module.open()) {
            for (String resource :
                    reader.list().filter(entry -> !entry.endsWith("/")).toList()) {
                String file = resource.substring(resource.lastIndexOf('/') + 1);
                if (resource.startsWith(sqlite)
                        || resource.startsWith(jline)
                        || name.equals("javafx.graphics") && resource.matches("[^/]+\\.(so|dylib|dll)")) {
                    // On Windows, JavaFX looks in a folder of its own, apart from the runtime's copies of the system
                    // libraries.
                    Path folder =
                            Layout.WINDOWS && name.equals("javafx.graphics") ? natives.resolve("javafx") : natives;
                    copy(reader, resource, Files.createDirectories(folder).resolve(file));
                } else if (file.matches("Inter-.*\\.otf|feather\\.ttf")) {
                    copy(
                            reader,
                            resource,
                            Files.createDirectories(layout.image().resolve(Fonts.FOLDER))
                                    .resolve(file));
                } else if (name.matches(
                                "org.xerial.sqlitejdbc|org.kordamp.ikonli.core|com.fasterxml.jackson.core|tilepeg.app")
                        && file.matches(".*(LICENSE|NOTICE).*")) {
                    copy(reader, resource, legal.resolve(name + "-" + file));
                }
            }
        }
    }

    private static void copy(ModuleReader reader, String resource, Path to) throws IOException {
        try (InputStream in = reader.open(resource).orElseThrow()) {
            Files.copy(in, to, StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
