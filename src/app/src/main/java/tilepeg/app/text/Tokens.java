package tilepeg.app.text;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.game.Phrase;

/** Constants as the library, JSON and message keys spell them: in lower case, and never translated. */
public final class Tokens {
    private Tokens() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** With dashes between its words. */
    public static String dashed(Enum<?> constant) {
        return of(constant).replace('_', '-');
    }

    /** The message for a constant, among those whose keys start with a prefix. */
    public static Phrase phrase(String prefix, Enum<?> constant, Object... arguments) {
        return Phrase.of(prefix + "." + dashed(constant), arguments);
    }

    /** The inverse of {@link #dashed}. */
    public static <E extends Enum<E>> Optional<E> readDashed(Class<E> type, String word) {
        return read(type, word.replace('-', '_'));
    }

    public static <E extends Enum<E>> Optional<E> read(Class<E> type, @Nullable String word) {
        for (E constant : type.getEnumConstants()) {
            if (of(constant).equalsIgnoreCase(word)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
