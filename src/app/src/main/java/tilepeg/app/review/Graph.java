package tilepeg.app.review;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import tilepeg.engine.game.Phrase;

/**
 * A chance that rises and falls through a game.
 *
 * @param chances for each page of the review, from 0 to 1
 * @param milestones labels, by the number of their move
 * @param crisis the move from which the graph is shaded to its end
 */
public record Graph(Phrase title, List<Double> chances, Map<Integer, Phrase> milestones, OptionalInt crisis) {}
