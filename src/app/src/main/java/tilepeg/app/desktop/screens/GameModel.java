package tilepeg.app.desktop.screens;

import java.util.OptionalLong;
import java.util.function.Consumer;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.library.SavedSession;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Mode;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.ReviewReport;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * One game in the window, as view models see it: the session on which it is played, its coach, and its part of the library.
 *
 * @param <P> a position
 * @param <M> a move
 */
public final class GameModel<P extends Position<P, M>, M> {
    private final LibraryAccess library;
    private final GameDefinition<P, M> definition;
    private final Reviewer<P, M> reviewer;
    private final ResultsModel results;
    private final SavedSession<P, M> saved;

    public GameModel(
            LibraryAccess library, GameDefinition<P, M> definition, Reviewer<P, M> reviewer, ResultsModel results) {
        this.library = library;
        this.definition = definition;
        this.reviewer = reviewer;
        this.results = results;
        saved = library.sessionOf(definition);
    }

    public GameDefinition<P, M> definition() {
        return definition;
    }

    public Reviewer<P, M> reviewer() {
        return reviewer;
    }

    public ResultsModel results() {
        return results;
    }

    public Threads threads() {
        return library.threads();
    }

    /** It has a game once {@link #open} has called back. */
    public Session<P, M> session() {
        return saved.session();
    }

    /** One of the messages that each game has in its own words, under its name. */
    public Phrase phrase(String key, Object... arguments) {
        return Phrase.of(definition.name() + "." + key, arguments);
    }

    /** Makes sure that there is a game to play. */
    public void open(Runnable then) {
        library.open(definition, then);
    }

    /** Goes on with a game from the library. The present one stays there. */
    public void resume(long id, Runnable then, Consumer<Phrase> refused) {
        library.await(
                unused -> saved.resuming(id),
                begin -> {
                    begin.ifPresent(session()::send);
                    then.run();
                },
                refused);
    }

    /** Goes on from a point in another game, as a practice game. The present game stays in the library. */
    public void practise(History<P, M> from) {
        session().send(new Command.Begin<>(Game.of(from, Mode.PRACTICE)));
    }

    /** Lets go of a stored game that has been deleted. */
    public void forget(long id) {
        library.tell(unused -> saved.forget(id));
    }

    /** Fetches a stored game's moves. */
    public void load(long id, Consumer<History<P, M>> loaded, Consumer<Phrase> refused) {
        library.await(opened -> opened.catalogue().load(definition, id).game().history(), loaded, refused);
    }

    /** Fetches the records of every setup. */
    public void records(Consumer<Records> fetched) {
        library.askOr(opened -> opened.records(definition), Records.NONE, fetched);
    }

    /** Fetches the records of the setup being played. */
    public void setupRecords(Consumer<Records> fetched) {
        String setup = definition.setupName(session().position());
        library.askOr(opened -> opened.records(definition, setup), Records.NONE, fetched);
    }

    /** Fetches how many moves stand in the game that {@link #open} would show, or 0 if that is finished. */
    public void movesSoFar(Consumer<Integer> fetched) {
        library.askOr(unused -> saved.movesSoFar(), 0, fetched);
    }

    /** Keeps a review's accuracy for the statistics: that of a stored game, or with no number that of the game in play. */
    public void keepAccuracy(OptionalLong id, ReviewReport<M> report) {
        library.tell(opened -> (id.isPresent() ? id : saved.id())
                .ifPresent(stored -> opened.catalogue().keepAccuracy(stored, report)));
    }
}
