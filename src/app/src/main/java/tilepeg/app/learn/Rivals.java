package tilepeg.app.learn;

import java.util.List;
import tilepeg.engine.game.Phrase;

/** How others did on a deal: in words, and as scores to chart beside the player's where more is better. */
public record Rivals(Phrase words, List<Score> scores) {
    /** One of them. */
    public record Score(Phrase name, long points) {}
}
