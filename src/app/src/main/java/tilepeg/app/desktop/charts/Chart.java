package tilepeg.app.desktop.charts;

import java.time.Instant;
import java.util.List;
import tilepeg.engine.game.Phrase;

/** What a chart shows, with no node in it. */
public sealed interface Chart {

    /** A bar whose length is a share, from 0 to 1, of the longest that there is room for. */
    record Bar(Phrase name, double share, Phrase value) {}

    /** Bars, one above the other. */
    record Shares(List<Bar> bars) implements Chart {}

    /** A goal, as a part that its game can draw. */
    record Rung(String emblem, Phrase caption, boolean isReached) {}

    /** Goals from the nearest to the furthest. */
    record Reach(List<Rung> rungs) implements Chart {}

    /** One value for each of some games, oldest first, with a line through the mean of so many up to each. */
    record OverTime(List<Double> values, int window, Instant from, Instant to) implements Chart {}
}
