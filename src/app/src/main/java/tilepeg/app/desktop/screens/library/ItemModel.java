package tilepeg.app.desktop.screens.library;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.definition.Status;
import tilepeg.app.text.Words;

/** One stored game, as the list puts it. */
public record ItemModel(Entry entry, GameModel<?, ?> game) {
    private static final int MOST_MOVES_FOR_A_PICTURE = 200_000;

    long id() {
        return entry.id();
    }

    Status status() {
        return entry.status();
    }

    String summary() {
        return Words.of(game.results().summary(entry));
    }

    /** The game, its setup, and what sets it apart. */
    String setup() {
        return joined(Stream.concat(
                        Stream.of(game.definition().title(), game.definition().setupTitle(entry.setupName())),
                        game.definition().marks(entry.purpose(), entry.assisted()).stream())
                .map(Words::of));
    }

    /** Its number, its date, and its accuracy once it is reviewed. */
    String details() {
        return joined(Stream.concat(
                Stream.of(Words.of("library.number", entry.id()), Words.minute(entry.started())),
                entry.accuracy().stream().mapToObj(accuracy -> Words.of("library.accuracy", Math.round(accuracy)))));
    }

    /** Replaying a game takes time, which a picture is worth only so much of. */
    boolean hasPicture() {
        return entry.moves() <= MOST_MOVES_FOR_A_PICTURE;
    }

    String fileName(String extension) {
        return entry.game() + "-" + entry.id() + "." + extension;
    }

    boolean canReview() {
        return entry.moves() > 0;
    }

    /** One that has ended can still be played on if its moves can be undone. */
    boolean canContinue() {
        return entry.status() == Status.PLAYING || game.definition().allowsUndo();
    }

    private static String joined(Stream<String> parts) {
        return parts.collect(Collectors.joining(" · "));
    }
}
