package tilepeg.app.desktop.work;

import java.util.function.Consumer;
import java.util.function.Supplier;
import tilepeg.engine.game.ForeseenException;
import tilepeg.engine.game.Phrase;

/** Carries what became of some work back to the thread that asked for it. */
public final class Outcome {
    private Outcome() {}

    /** Does the work, and returns the call that tells of its result, of its refusal, or of a failure that nobody foresaw. */
    static <T> Runnable of(Supplier<T> work, Consumer<T> done, Consumer<Phrase> refused) {
        try {
            T result = work.get();
            return () -> done.accept(result);
        } catch (ForeseenException refusal) {
            return () -> refused.accept(refusal.reason());
        } catch (RuntimeException | Error failure) {
            return () -> {
                throw new IllegalStateException("work in the background failed", failure);
            };
        }
    }

    /** For work that has no reason to be refused. */
    public static void unexpected(Phrase refusal) {
        throw new ForeseenException(refusal, null);
    }
}
