package tilepeg.coach.twenty48.skills;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** How often a skill was shown, of the chances to. */
public record SkillCount(Skill skill, int chances, int taken) {
    /** With so many times the misses that the bar allows, a skill is plainly lacking. */
    private static final double LACKING = 2;

    /**
     * The skill to work on. Of those that are plainly lacking, it is the weakest of the three that each move can show, or else
     * the first of the others, which depend on those before them. Otherwise it is the weakest of all, if that is under its bar or
     * the player has not won yet.
     */
    public static Optional<Skill> focus(List<SkillCount> counts, boolean hasYetToWin) {
        List<SkillCount> lacking = counts.stream().filter(SkillCount::isLacking).toList();
        return weakest(lacking, count -> count.skill.compareTo(Skill.CORNER) < 0)
                .or(() -> lacking.stream().findFirst())
                .or(() -> weakest(counts, count -> hasYetToWin ? count.taken < count.chances : count.isUnderItsBar()))
                .map(SkillCount::skill);
    }

    private static Optional<SkillCount> weakest(List<SkillCount> counts, Predicate<SkillCount> among) {
        return counts.stream().filter(among).max(Comparator.comparingDouble(SkillCount::shortfall));
    }

    public double share() {
        return chances == 0 ? 1 : taken / (double) chances;
    }

    boolean isLacking() {
        return shortfall() >= LACKING && isUnderItsBar();
    }

    /** The misses, as a multiple of those that the bar allows. */
    private double shortfall() {
        return (1 - share()) / (1 - skill.bar());
    }

    /** By more than a standard error, so that a few chances prove little. */
    private boolean isUnderItsBar() {
        return chances - taken >= skill.fewestMisses()
                && share() < skill.bar() - Math.sqrt(skill.bar() * (1 - skill.bar()) / chances);
    }
}
