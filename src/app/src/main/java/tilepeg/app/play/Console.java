package tilepeg.app.play;

/** Where the console lines go. Scripts rely on them to the letter. */
@FunctionalInterface
public interface Console {
    void print(String line);
}
