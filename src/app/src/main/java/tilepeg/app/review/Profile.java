package tilepeg.app.review;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import tilepeg.app.json.Json;
import tilepeg.app.text.Chance;
import tilepeg.engine.game.Phrase;

/**
 * How someone plays, in one game or in several.
 *
 * @param level none in a game that has no levels
 */
public record Profile(int games, Optional<Rank> level, List<Line> skills, Optional<Focus> focus) {
    /** A level, as JSON spells it and as a person reads it. */
    public record Rank(String token, Phrase name) {}

    /**
     * One skill.
     *
     * @param told its count, in a sentence
     * @param mark the share that a player who wins takes at least
     */
    public record Line(SkillRecord.Count count, Phrase name, Phrase told, double mark) {
        public OptionalDouble share() {
            return count.chances() == 0
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(count.taken() / (double) count.chances());
        }

        /** The share as a percentage, or a dash if there was no chance. */
        public Phrase figure() {
            return share().isPresent() ? Chance.of(share().getAsDouble()) : Phrase.of("fact.unknown");
        }
    }

    /** The skill to work on next. */
    public record Focus(Line line, Phrase advice) {}

    public boolean isFocus(Line line) {
        return focus.filter(next -> next.line.equals(line)).isPresent();
    }

    /** The fields that {@code review} and {@code progress} share. */
    public Map<String, Object> json() {
        return Json.object(
                "level", level.map(Rank::token),
                "focus", focus.map(next -> next.line.count.skill()),
                "skills", skills.stream().map(line -> line.count.json()).toList());
    }

    /** For the command line. */
    public List<Phrase> lines() {
        return skills.stream()
                .map(line -> Phrase.of("report.skill", line.name, line.figure(), line.told))
                .toList();
    }
}
