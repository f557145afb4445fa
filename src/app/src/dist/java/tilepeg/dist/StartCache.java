package tilepeg.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Gives the image a cache of what the app loads, found by a {@link Rehearsal}. It takes the place of the runtime's default class
 * archive and names no path, so it survives moving the image.
 */
final class StartCache {
    /** From JDK 25 it is an ahead-of-time cache, whose classes are linked already, and which knows what to compile. */
    static final boolean IS_AHEAD_OF_TIME = Runtime.version().feature() >= 25;

    /** Followed by the cache's path. Java finds the classes without being told, but not what to compile. */
    static final String OPTION = IS_AHEAD_OF_TIME ? "-XX:AOTCache=" : "-XX:SharedArchiveFile=";

    private static final int MOST_SECONDS = 90;

    private final Layout layout;
    private final Path work;

    private StartCache(Layout layout) {
        this.layout = layout;
        work = layout.target("start-cache");
    }

    static void add(Layout layout) throws IOException, InterruptedException {
        StartCache cache = new StartCache(layout);
        Tools.delete(cache.work);
        Files.createDirectories(cache.work);
        cache.make();
    }

    private void make() throws IOException, InterruptedException {
        Path record = work.resolve("record");
        List<String> rehearsal = new ArrayList<>(
                IS_AHEAD_OF_TIME
                        // What only the quick compiler saw here will go to it alone, and at once. That suits the
                        // window.
                        // The coach is not rehearsed, and so keeps both compilers.
                        ? List.of("-XX:AOTMode=record", "-XX:AOTConfiguration=" + record, "-XX:TieredStopAtLevel=1")
                        : List.of("-Xshare:off", "-XX:DumpLoadedClassList=" + record));
        rehearsal.addAll(List.of("-Dglass.platform=Monocle", "-Dmonocle.platform=Headless", "-Dprism.order=sw"));
        List<String> dump = IS_AHEAD_OF_TIME
                ? List.of("-XX:AOTMode=create", "-XX:AOTConfiguration=" + record, OPTION + layout.startCache())
                : List.of("-Xshare:dump", "-XX:SharedClassListFile=" + record);
        if (!succeeds("rehearsal", rehearsal)) {
            // A machine with no fonts cannot draw even a headless window.
            System.out.println("The rehearsal failed, so the image will start more slowly: see " + work);
            dump = List.of("-Xshare:dump");
        }
        if (!succeeds("dump", dump)) {
            throw new IOException("the start cache could not be made: see " + work);
        }
    }

    private boolean succeeds(String name, List<String> options) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(layout.java())
                .redirectErrorStream(true)
                .redirectOutput(work.resolve(name + ".log").toFile());
        builder.command().addAll(options);
        builder.command().addAll(List.of("-m", Layout.APP + "/" + Rehearsal.class.getName()));
        if (IS_AHEAD_OF_TIME) {
            // Every start loads all of such a cache, and keeps it in memory.
            builder.command().add("briefly");
        }
        builder.environment().put("TILEPEG_HOME", work.resolve("data").toString());
        Process process = builder.start();
        boolean ended = process.waitFor(MOST_SECONDS, TimeUnit.SECONDS);
        process.destroyForcibly();
        return ended && process.exitValue() == 0;
    }
}
