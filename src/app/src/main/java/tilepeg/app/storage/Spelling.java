package tilepeg.app.storage;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Constants as the library and JSON spell them: in lower case. */
public final class Spelling {
    private Spelling() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static <E extends Enum<E>> Optional<E> read(Class<E> type, @Nullable String word) {
        for (E constant : type.getEnumConstants()) {
            if (of(constant).equals(word)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
