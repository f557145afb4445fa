package tilepeg.app.session.training;

import java.util.Optional;
import tilepeg.engine.game.Phrase;

/**
 * What the coach makes of an answer to a drill.
 *
 * @param best the move to show, as the game's codec spells it in JSON
 * @param lesson what to do next time, about the slip that was made
 */
public record Judgement(boolean good, Phrase why, String best, Optional<Phrase> lesson) {}
