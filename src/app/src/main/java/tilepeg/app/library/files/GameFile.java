package tilepeg.app.library.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tilepeg.app.session.Game;
import tilepeg.app.session.Mode;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.json.Fields;
import tilepeg.app.session.json.Json;
import tilepeg.app.text.FileFaults;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** A game together with its definition, and its form as a small JSON file, which docs/reference.md describes. */
public record GameFile<P extends Position<P, M>, M>(GameDefinition<P, M> definition, Game<P, M> game) {
    private static final String FORMAT = "tilepeg-game";
    private static final int VERSION = 1;
    private static final int MOVES_ON_A_LINE = 25;
    private static final int MOST_MEGABYTES = 16;
    private static final int MOST_BYTES = MOST_MEGABYTES << 20;

    /**
     * Reads a file, and replays all of it.
     *
     * @throws BadInputException with the file's name and the cause, if it is no whole and legal game
     */
    public static GameFile<?, ?> read(Path file, List<GameDefinition<?, ?>> known) {
        try {
            return parse(bytesOf(file), known);
        } catch (BadInputException cause) {
            throw new BadInputException(
                    "file.unreadable", Objects.requireNonNullElse(file.getFileName(), file), cause.reason());
        }
    }

    static GameFile<?, ?> parse(byte[] bytes, List<GameDefinition<?, ?>> known) {
        if (bytes.length > MOST_BYTES) {
            throw new BadInputException("file.large", MOST_MEGABYTES);
        }
        Fields file = Fields.parse(bytes);
        if (!file.has("format") || !file.text("format").equals(FORMAT)) {
            throw new BadInputException("file.foreign");
        }
        long version = file.whole("version");
        if (version != VERSION) {
            throw new BadInputException(version > VERSION ? "file.newer" : "file.no-version", version);
        }
        return replay(GameDefinition.named(file.text("game"), known), file);
    }

    /** The file in its usual layout. The same game always gives the same text, which stored fingerprints rely on. */
    String text() {
        GameCodec<P, M> codec = definition.codec();
        StringBuilder moves = new StringBuilder();
        int count = 0;
        for (M move : game.history().movesFrom(0)) {
            moves.append(count == 0 ? "" : ",").append(count++ % MOVES_ON_A_LINE == 0 ? "\n    " : "");
            moves.append('"').append(codec.write(move)).append('"');
        }
        return "{\n  \"format\": \"" + FORMAT + "\",\n  \"version\": " + VERSION + ",\n  \"game\": \""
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
        Map<String, Object> file = Json.object("format", FORMAT, "version", VERSION, "game", definition.name());
        file.put("setup", definition.codec().setup(game.history().start()));
        Stream.of(Map.entry("assisted", game.assisted()), Map.entry("givenUp", game.givenUp()))
                .filter(Map.Entry::getValue)
                .forEach(flag -> file.put(flag.getKey(), true));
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

    private static byte[] bytesOf(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException("file.folder");
        }
        try (InputStream in = Files.newInputStream(file)) {
            // Reading one byte more, and not asking for the size, also stops a pipe or a device that never ends.
            return in.readNBytes(MOST_BYTES + 1);
        } catch (IOException failure) {
            throw new BadInputException("verbatim", FileFaults.reason(failure));
        }
    }

    private static <P extends Position<P, M>, M> GameFile<P, M> replay(GameDefinition<P, M> definition, Fields file) {
        List<String> moves = file.texts("moves");
        History<P, M> history = Replay.of(
                definition, file.object("setup"), moves, file.has("cursor") ? file.count("cursor") : moves.size());
        return new GameFile<>(
                definition,
                new Game<>(
                        history,
                        Mode.IMPORTED,
                        file.flag("assisted", false),
                        file.flag("givenUp", false),
                        definition.codec().notes(file.textOrNothing("notes"))));
    }
}
