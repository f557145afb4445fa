package tilepeg.dist;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Gives the image a class-data archive of what the app loads. It is the runtime's default archive and names no path, so it
 * survives moving the image. The classes are found by rehearsing the app on a headless screen.
 */
final class ClassArchive {
    private static final int REHEARSAL_SECONDS = 90;

    private ClassArchive() {}

    static void add(Layout layout) throws IOException, InterruptedException {
        Path work = layout.target("class-archive");
        Tools.delete(work);
        Files.createDirectories(work);
        Path monocle = Image.classPath()
                .filter(entry -> entry.getFileName().toString().startsWith("openjfx-monocle"))
                .findFirst()
                .orElseThrow();
        Set<String> classes = new LinkedHashSet<>(record(layout, work, "text", "-m", Layout.MAIN, "2048", "--text"));
        classes.addAll(record(layout, work, "window", rehearsal(layout, monocle)));
        Path list = Files.write(work.resolve("all.classes"), classes);
        if (!succeeds(
                work,
                "dump",
                List.of(
                        layout.java(),
                        "-Xshare:dump",
                        "-XX:SharedClassListFile=" + list,
                        "--add-modules=tilepeg.app"))) {
            throw new IOException("the class archive could not be made: see " + work);
        }
    }

    /** Monocle stays on the class path, because the JVM lists no class of a patched module. */
    private static String[] rehearsal(Layout layout, Path monocle) throws IOException {
        List<String> args = new ArrayList<>(
                List.of("--add-modules=tilepeg.app", "--add-exports=tilepeg.app/tilepeg.app.cli=ALL-UNNAMED"));
        ModuleFinder modules = ModuleFinder.of(Image.modules().toArray(Path[]::new));
        for (String module : List.of("javafx.base", "javafx.graphics")) {
            modules.find(module)
                    .orElseThrow()
                    .descriptor()
                    .packages()
                    .forEach(name -> args.add("--add-exports=" + module + "/" + name + "=ALL-UNNAMED"));
        }
        args.addAll(List.of(
                "-Dglass.platform=Monocle",
                "-Dmonocle.platform=Headless",
                "-Dprism.order=sw",
                "-cp",
                layout.project().resolve("src/app/target/test-classes") + File.pathSeparator + monocle,
                Rehearsal.class.getName()));
        return args.toArray(String[]::new);
    }

    private static List<String> record(Layout layout, Path work, String name, String... args)
            throws IOException, InterruptedException {
        Path list = work.resolve(name + ".classes");
        List<String> command =
                new ArrayList<>(List.of(layout.java(), "-Xshare:off", "-XX:DumpLoadedClassList=" + list));
        command.addAll(List.of(args));
        if (!succeeds(work, name, command)) {
            // A machine with no fonts cannot draw even a headless window. The image still works, and starts more
            // slowly.
            System.out.println("The " + name + " rehearsal failed, so the image will start more slowly: see " + work);
        }
        // Newer JDKs number the classes, and two lists would use the same numbers.
        return Files.readAllLines(list).stream()
                .filter(line ->
                        !line.contains("tilepeg/dist/") && !line.contains("monocle") && !line.contains(" source: "))
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .toList();
    }

    private static boolean succeeds(Path work, String name, List<String> command)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(work.resolve(name + ".log").toFile());
        builder.redirectInput(Files.writeString(work.resolve("keys"), "wasd").toFile());
        builder.environment().put("TILEPEG_HOME", work.resolve("data").toString());
        Process process = builder.start();
        boolean ended = process.waitFor(REHEARSAL_SECONDS, TimeUnit.SECONDS);
        process.destroyForcibly();
        return ended && process.exitValue() == 0;
    }
}
