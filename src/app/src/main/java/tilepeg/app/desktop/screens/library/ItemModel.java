package tilepeg.app.desktop.screens.library;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.definition.Status;
import tilepeg.app.text.Words;

/** One stored game, as the list puts it. */
public record ItemModel(Entry entry, GameModel<?, ?> game) {
    long id() {
        return entry.id();
    }

    String title() {
        return Words.of(game.definition().title());
    }

    Status status() {
        return entry.status();
    }

    String summary() {
        return Words.of(game.results().summary(entry));
    }

    /** Its number, its date, and what sets it apart. */
    String details() {
        return Stream.concat(
                        Stream.of(Words.of("library.number", entry.id()), Words.minute(entry.started())),
                        entry.marks().stream().map(Words::of))
                .collect(Collectors.joining(" · "));
    }

    String fileName() {
        return entry.game() + "-" + entry.id() + ".json";
    }

    boolean canReview() {
        return entry.moves() > 0;
    }

    /** A game that is over can still be played on if its moves can be undone. */
    boolean canContinue() {
        return entry.status() == Status.PLAYING || game.definition().allowsUndo();
    }
}
