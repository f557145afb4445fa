package tilepeg.coach;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;

/** Checks why some input is refused. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(ThrowingCallable action, Phrase reason) {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(action)
                .extracting(BadInputException::reason)
                .isEqualTo(reason);
    }
}
