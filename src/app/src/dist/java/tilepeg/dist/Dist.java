package tilepeg.dist;

import java.io.IOException;
import java.nio.file.Path;

/** Builds what ships. Maven runs it with a goal (image, archive or installer), the project's folder and the version. */
public final class Dist {
    private Dist() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Layout layout = new Layout(Path.of(args[1]), args[2]);
        Image.link(layout);
        StartCache.add(layout);
        switch (args[0]) {
            case "archive" -> Packages.archive(layout);
            case "installer" -> Packages.installer(layout);
            default -> System.out.println("Linked " + layout.image());
        }
    }
}
