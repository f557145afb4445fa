package tilepeg.app.session.training;

import tilepeg.engine.game.Phrase;

/**
 * What the coach makes of an answer to a drill.
 *
 * @param best the move to show, as the game's codec spells it in JSON
 */
public record Judgement(boolean good, Phrase why, String best) {}
