package tilepeg.app.games.mastermind;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.mastermind.Rules;

/** The setups that have a name. */
public enum Preset {
    CLASSIC(Rules.CLASSIC),
    SUPER(new Rules(5, 8, 12, true)),
    BULLS_AND_COWS(new Rules(4, 10, 10, false)),
    CUSTOM(null);

    private final @Nullable Rules rules;

    Preset(@Nullable Rules rules) {
        this.rules = rules;
    }

    /** The first whose rules meet a condition, or else {@link #CUSTOM}. */
    public static Preset matching(Predicate<Rules> condition) {
        return Stream.of(values())
                .filter(preset -> preset.rules().filter(condition).isPresent())
                .findFirst()
                .orElse(CUSTOM);
    }

    public Optional<Rules> rules() {
        return Optional.ofNullable(rules);
    }
}
