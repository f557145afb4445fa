package tilepeg.app.session.definition;

import tilepeg.engine.game.Phrase;

/**
 * What a result of the day has earned.
 *
 * @param stars up to three
 * @param next what would earn one more, or that nothing is left to
 */
public record Medal(Phrase headline, int stars, Phrase next) {}
