package tilepeg.app.review;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.engine.game.BadInputException;

/**
 * What a review found of how a game was played, as the library keeps it.
 *
 * @param level as JSON spells it; empty in a game that has no levels
 * @param won whether the game reached its goal
 */
public record SkillRecord(String level, boolean won, List<Count> skills) {
    /** How often a skill was shown, of the chances to. */
    public record Count(String skill, int chances, int taken) {
        public Map<String, Object> json() {
            return Json.object("skill", skill, "chances", chances, "taken", taken);
        }
    }

    /** One skill's count over some games. */
    public static Count total(String skill, List<SkillRecord> games) {
        List<Count> counts = games.stream()
                .flatMap(game -> game.skills.stream())
                .filter(count -> count.skill.equals(skill))
                .toList();
        return new Count(
                skill,
                counts.stream().mapToInt(Count::chances).sum(),
                counts.stream().mapToInt(Count::taken).sum());
    }

    /** Nothing if the text is damaged. */
    public static Optional<SkillRecord> read(String text) {
        try {
            Fields json = Fields.parse(text);
            return Optional.of(new SkillRecord(
                    json.text("level"),
                    json.flag("won", false),
                    json.objects("skills").stream()
                            .map(count -> new Count(count.text("skill"), count.count("chances"), count.count("taken")))
                            .toList()));
        } catch (BadInputException damaged) {
            return Optional.empty();
        }
    }

    public String write() {
        return Json.text(Json.object(
                "level", level, "won", won, "skills", skills.stream().map(Count::json)));
    }
}
