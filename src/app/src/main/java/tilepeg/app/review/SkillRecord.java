package tilepeg.app.review;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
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
 * @param home which way round the player kept the board, in a form that only the game knows; empty if no way showed
 */
public record SkillRecord(String level, boolean won, String home, List<Count> skills) {
    private static final int FEWEST_COMPARED = 2;
    private static final int FEWEST_CHANCES = 20;
    private static final double CLEAR_RISE = 0.1;

    /** How often a skill was shown, of the chances to. */
    public record Count(String skill, int chances, int taken) {
        private double share() {
            return taken / (double) chances;
        }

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

    /** The shares that some skills have clearly risen from, between the older and the newer half of some games, given latest first. */
    public static Map<String, Double> risenFrom(List<SkillRecord> games) {
        int half = games.size() / 2;
        Map<String, Double> risen = new HashMap<>();
        for (Count count : half < FEWEST_COMPARED ? List.<Count>of() : games.get(0).skills) {
            Count newer = total(count.skill, games.subList(0, half));
            Count older = total(count.skill, games.subList(half, games.size()));
            if (Math.min(newer.chances, older.chances) >= FEWEST_CHANCES
                    && newer.share() - older.share() >= CLEAR_RISE) {
                risen.put(count.skill, older.share());
            }
        }
        return risen;
    }

    /** The home of most of some games. */
    public static String usualHome(List<SkillRecord> games) {
        List<String> homes = games.stream()
                .map(SkillRecord::home)
                .filter(home -> !home.isEmpty())
                .toList();
        return homes.stream()
                .max(Comparator.comparingInt(home -> Collections.frequency(homes, home)))
                .orElse("");
    }

    /** Nothing if the text is damaged. */
    public static Optional<SkillRecord> read(String text) {
        try {
            Fields json = Fields.parse(text);
            return Optional.of(new SkillRecord(
                    json.text("level"),
                    json.flag("won", false),
                    json.textOrNothing("home"),
                    json.objects("skills").stream()
                            .map(count -> new Count(count.text("skill"), count.count("chances"), count.count("taken")))
                            .toList()));
        } catch (BadInputException damaged) {
            return Optional.empty();
        }
    }

    public String write() {
        return Json.text(Json.object(
                "level",
                level,
                "won",
                won,
                "home",
                home,
                "skills",
                skills.stream().map(Count::json)));
    }
}
