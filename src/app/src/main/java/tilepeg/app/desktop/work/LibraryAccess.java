package tilepeg.app.desktop.work;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import tilepeg.app.library.Library;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.library.database.Notice;
import tilepeg.engine.game.Phrase;

/**
 * A view model's only way to the library. Work runs on the library's thread, after all that was saved before it, and its
 * result comes back on the UI thread.
 */
public final class LibraryAccess {
    private final SavedSessions sessions;
    private final Threads threads;
    private final List<Runnable> returns = new ArrayList<>();
    private Runnable onIdle = () -> {};
    private int awaited;

    public LibraryAccess(SavedSessions sessions, Threads threads) {
        this.sessions = sessions;
        this.threads = threads;
    }

    public Threads threads() {
        return threads;
    }

    /** By the library's clock, which any thread may read. */
    public LocalDate today() {
        return sessions.library().days().today();
    }

    public SavedSessions sessions() {
        return sessions;
    }

    /** Work whose result nobody needs. If the library is out of reach, a notice says so. */
    public void tell(Consumer<Library> work) {
        askOr(
                library -> {
                    work.accept(library);
                    return true;
                },
                false,
                done -> {});
    }

    /** A query that play does not wait for. If the library is out of reach, a notice says so and the fallback stands in. */
    public <T> void askOr(Function<Library, T> query, T fallback, Consumer<T> done) {
        ask(library -> library.attempt(() -> query.apply(library)).orElse(fallback), done, Outcome::unexpected);
    }

    public <T> void ask(Function<Library, T> query, Consumer<T> done, Consumer<Phrase> refused) {
        run(query, done, refused, Runnable::run);
    }

    /** A query whose result the player's next key may be meant for, such as a game to open. Keys are held until it is in. */
    public <T> void await(Function<Library, T> query, Consumer<T> done, Consumer<Phrase> refused) {
        awaited++;
        run(query, done, refused, outcome -> {
            try {
                outcome.run();
            } finally {
                if (--awaited == 0) {
                    onIdle.run();
                }
            }
        });
    }

    /** The same, for a query that deals with the library's faults itself. */
    public <T> void await(Function<Library, T> query, Consumer<T> done) {
        await(query, done, Outcome::unexpected);
    }

    /** Runs something once all that has been asked for so far is in. */
    public void afterFetches(Runnable then) {
        await(unused -> then, Runnable::run);
    }

    /** Slow work with files, on a thread of its own. It may ask the library, though not in turn with the saves. */
    public <T> void withFiles(Function<Library, T> work, Consumer<T> done, Consumer<Phrase> refused) {
        new LatestTask(threads).run(() -> work.apply(sessions.library()), done, refused);
    }

    public boolean isAwaiting() {
        return awaited > 0;
    }

    public void onIdle(Runnable listener) {
        onIdle = listener;
    }

    /** Tells of the notices so far, and of each later one, with whether it means that nothing is being saved. */
    public void onNotice(BiConsumer<Phrase, Boolean> listener) {
        tell(library -> library.onNotice(notice -> threads.ui().execute(() -> {
            listener.accept(notice.text(), notice.kind() == Notice.Kind.NOT_SAVING);
            if (notice.kind() == Notice.Kind.SAVING_AGAIN) {
                returns.forEach(Runnable::run);
            }
        })));
    }

    /** Runs something whenever the library has come within reach again, once someone listens to the notices. */
    public void onReturn(Runnable listener) {
        returns.add(listener);
    }

    private <T> void run(
            Function<Library, T> query, Consumer<T> done, Consumer<Phrase> refused, Consumer<Runnable> deliver) {
        sessions.libraryThread().execute(() -> {
            Runnable outcome = Outcome.of(() -> query.apply(sessions.library()), done, refused);
            threads.ui().execute(() -> deliver.accept(outcome));
        });
    }
}
