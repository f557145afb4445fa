package tilepeg.app.library;

import java.io.IOException;
import java.io.InputStream;

/** Samples of each released format, as the release itself wrote them. */
public final class Fixtures {
    private Fixtures() {}

    public static byte[] bytes(String name) throws IOException {
        try (InputStream in = Fixtures.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
