package tilepeg.coach.twenty48.skills;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.engine.twenty48.Direction;

/**
 * How a player played a game.
 *
 * @param counts one for each skill, in their order
 * @param unused the direction that they took least often, or with no plan the one that they are told to leave alone
 * @param examples misses of the skill to work on, by the number of their move
 */
public record Style(
        Kind kind,
        List<SkillCount> counts,
        Direction unused,
        Optional<Skill> focus,
        SortedMap<Integer, Correction> examples) {
    /** A way of playing. */
    public enum Kind {
        /** The player made too few moves to tell. */
        UNKNOWN,
        /** All four directions, and no corner. */
        AIMLESS,
        /** The largest tile was mostly in no corner. */
        HOMELESS,
        /** It was mostly in a corner, and often lost it. */
        SLIPPING,
        /** It stayed in a corner, but the next largest were often not beside it. */
        UNTIDY,
        ORDERLY
    }

    public SkillCount count(Skill skill) {
        return counts.get(skill.ordinal());
    }
}
