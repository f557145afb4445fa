package tilepeg.app.text;

import tilepeg.engine.game.Phrase;

/** A chance as a percentage, which is 0 or 100 only if it is certain. */
public final class Chance {
    private Chance() {}

    public static Phrase of(double chance) {
        long percent = Math.round(100 * chance);
        return percent == 0 && chance > 0
                ? Phrase.of("percent.tiny")
                : Phrase.of("percent", chance < 1 ? Math.min(99, percent) : percent);
    }
}
