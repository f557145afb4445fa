package tilepeg.app.training;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import tilepeg.app.library.DrillBook;
import tilepeg.app.library.Library;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.app.session.review.ReviewReport;
import tilepeg.app.session.training.Trainer;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/** Reviews the finished games of one kind that still need it, and stores what comes of them. Any thread may call. */
public record Homework<P extends Position<P, M>, M>(
        Library library, GameDefinition<P, M> definition, Reviewer<P, M> reviewer) {
    /** The newest first. */
    public List<DrillBook.Unreviewed> toDo() {
        return reviewer.trainer()
                .map(trainer -> library.drills(definition).unreviewed(trainer.version()))
                .orElse(List.of());
    }

    /** Slow: interrupt it to cancel. A game that cannot be opened is stored as having no moment, and so is not tried again. */
    public void review(DrillBook.Unreviewed stored, DoubleConsumer progress) {
        Trainer<P, M> trainer = reviewer.trainer().orElseThrow();
        DrillBook book = library.drills(definition);
        Game<P, M> game;
        try {
            game = library.catalogue().load(definition, stored.id()).game();
        } catch (BadInputException broken) {
            book.store(stored, trainer.version(), OptionalDouble.empty(), List.of());
            return;
        }
        ReviewReport<M> report = reviewer.review(game.history(), progress);
        book.store(
                stored,
                trainer.version(),
                OptionalDouble.of(report.review().accuracy()),
                trainer.drillsOf(game, report));
    }
}
