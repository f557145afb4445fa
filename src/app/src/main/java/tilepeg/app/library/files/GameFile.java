package tilepeg.app.library.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Stream;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.json.Json;
import tilepeg.app.text.FileFaults;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/** A game together with its definition, and its form as a small JSON file, which docs/reference.md describes. */
public record GameFile<P extends Position<P, M>, M>(GameDefinition<P, M> definition, Game<P, M> game) {
    static final String FORMAT = "tilepeg-game";

    private static final int MOVES_ON_A_LINE = 25;
    static final int MOST_MEGABYTES = 16;
    static final int MOST_BYTES = MOST_MEGABYTES << 20;

    /** The file in its usual layout. The same game always gives the same text, which stored fingerprints rely on. */
    String text() {
        GameCodec<P, M> codec = definition.codec();
        StringBuilder moves = new StringBuilder();
        int count = 0;
        for (M move : game.history().movesFrom(0)) {
            moves.append(count == 0 ? "" : ",").append(count++ % MOVES_ON_A_LINE == 0 ? "\n    " : "");
            moves.append('"').append(codec.write(move)).append('"');
        }
        return "{\n  \"format\": \"" + FORMAT + "\",\n  \"version\": " + version() + ",\n  \"game\": \""
                + definition.name()
                + "\",\n  \"setup\": " + Json.text(codec.setup(game.history().start())) + ",\n  \"assisted\": "
                + game.assisted()
                + ",\n  \"givenUp\": " + game.givenUp()
                + (game.notes().isEmpty() ? "" : ",\n  \"notes\": \"" + game.notes() + "\"") + ",\n  \"cursor\": "
                + game.history().cursor() + ",\n  \"moves\": ["
                + moves + (count == 0 ? "" : "\n  ") + "]\n}";
    }

    /**
     * The text to export, which can always be imported again: a game too long for the usual layout gets none.
     *
     * @throws BadInputException if the game is too long even so
     */
    public String export() {
        return export(MOST_BYTES);
    }

    String export(int mostBytes) {
        String usual = text();
        if (usual.length() < mostBytes) {
            return usual + "\n";
        }
        Map<String, Object> file = Json.object("format", FORMAT, "version", version(), "game", definition.name());
        file.put("setup", definition.codec().setup(game.history().start()));
        Stream.of(Map.entry("assisted", game.assisted()), Map.entry("givenUp", game.givenUp()))
                .filter(Map.Entry::getValue)
                .forEach(flag -> file.put(flag.getKey(), true));
        if (!game.notes().isEmpty()) {
            file.put("notes", game.notes());
        }
        if (game.history().cursor() < game.history().length()) {
            file.put("cursor", game.history().cursor());
        }
        file.put("moves", game.history().movesFrom(0).stream().map(definition.codec()::write));
        String tight = Json.text(file);
        if (tight.length() > mostBytes) {
            throw new BadInputException("file.too-long", MOST_MEGABYTES);
        }
        return tight;
    }

    /** Tells this game from every other, so that it is imported only once. */
    public String fingerprint() {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text().getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every JDK has SHA-256", impossible);
        }
    }

    public void writeTo(Path file) {
        try {
            Files.writeString(file, export());
        } catch (IOException failure) {
            throw new BadInputException("file.unwritable", file, FileFaults.reason(failure));
        }
    }

    private int version() {
        return definition.codec().fileVersion(game.history().start());
    }
}
