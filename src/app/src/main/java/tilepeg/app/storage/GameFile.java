package tilepeg.app.storage;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** A game as a small JSON file, which docs/reference.md describes. */
public final class GameFile {
    private static final String FORMAT = "tilepeg-game";
    private static final int VERSION = 1;
    private static final int MOVES_ON_A_LINE = 25;

    private GameFile() {}

    /** The file's text. The same game always gives the same text. */
    public static <P extends Position<P, M>, M> String write(Game<P, M> game) {
        GameKind<P, M> kind = game.kind();
        StringBuilder moves = new StringBuilder();
        int count = 0;
        for (M move : game.history().movesFrom(0)) {
            moves.append(count == 0 ? "" : ",").append(count++ % MOVES_ON_A_LINE == 0 ? "\n    " : "");
            moves.append('"').append(kind.write(move)).append('"');
        }
        return "{\n  \"format\": \"" + FORMAT + "\",\n  \"version\": " + VERSION
                + ",\n  \"game\": \"" + kind.name()
                + "\",\n  \"setup\": " + kind.setup(game.history().start())
                + ",\n  \"assisted\": " + game.assisted()
                + ",\n  \"givenUp\": " + game.givenUp()
                + ",\n  \"cursor\": " + game.history().cursor()
                + ",\n  \"moves\": [" + moves + (count == 0 ? "" : "\n  ") + "]\n}";
    }

    /**
     * Reads a file, and replays all of it.
     *
     * @throws BadInputException with the file's name and the cause, if it is no whole and legal game
     */
    public static Game<?, ?> read(Path file, List<GameKind<?, ?>> kinds) {
        try {
            return parse(TextFile.read(file), kinds);
        } catch (BadInputException cause) {
            throw new BadInputException(
                    "cannot read " + Objects.requireNonNullElse(file.getFileName(), file) + ": " + cause.getMessage());
        }
    }

    /** The kind with a name that a file or the library gives. */
    public static GameKind<?, ?> kindNamed(String name, List<GameKind<?, ?>> kinds) {
        return kinds.stream()
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("this version knows no game called " + BadInputException.excerpt(name)));
    }

    static Game<?, ?> parse(String text, List<GameKind<?, ?>> kinds) {
        if (text.isBlank()) {
            throw new BadInputException("it is empty");
        }
        Fields file = Fields.parse(text);
        if (!file.has("format") || !file.text("format").equals(FORMAT)) {
            throw new BadInputException("it is not a Tilepeg game");
        }
        long version = file.whole("version");
        if (version != VERSION) {
            throw new BadInputException("its format is version " + version
                    + (version > VERSION ? ", which needs a newer Tilepeg" : ", which does not exist"));
        }
        return replay(kindNamed(file.text("game"), kinds), file);
    }

    static String fingerprint(Game<?, ?> game) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest(write(game).getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every JDK has SHA-256", impossible);
        }
    }

    private static <P extends Position<P, M>, M> Game<P, M> replay(GameKind<P, M> kind, Fields file) {
        List<String> moves = file.texts("moves");
        History<P, M> history =
                Replay.of(kind, file.object("setup"), moves, file.has("cursor") ? file.count("cursor") : moves.size());
        return new Game<>(kind, history, Origin.IMPORTED, file.flag("assisted", false), file.flag("givenUp", false));
    }
}
