package tilepeg.dist;

import java.io.File;
import java.nio.file.Path;

/** Where the build's files are. */
record Layout(Path project, String version) {
    static final boolean WINDOWS = File.separatorChar == '\\';
    static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    static final String APP = "tilepeg.app";
    static final String MAIN = APP + "/tilepeg.app.cli.Main";

    Path source(String name) {
        return project.resolve("src/app/src/dist").resolve(name);
    }

    Path target(String name) {
        return project.resolve("target").resolve(name);
    }

    Path image() {
        return target("tilepeg");
    }

    String java() {
        return image().resolve("bin").resolve("java").toString();
    }

    Path startCache() {
        return natives().resolve("server/classes.jsa");
    }

    /** Where a runtime keeps its native libraries. */
    Path natives() {
        return image().resolve(WINDOWS ? "bin" : "lib");
    }
}
