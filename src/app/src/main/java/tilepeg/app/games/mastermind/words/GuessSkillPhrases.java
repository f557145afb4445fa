package tilepeg.app.games.mastermind.words;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import tilepeg.app.review.Profile;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.review.GuessSkill;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.engine.game.Phrase;

/** Puts the skills of Mastermind into words, and into the form that is stored. */
public final class GuessSkillPhrases {
    private GuessSkillPhrases() {}

    static SkillRecord record(List<GuessVerdict> verdicts) {
        return new SkillRecord(
                "",
                verdicts.stream().anyMatch(GuessVerdict::won),
                "",
                Stream.of(GuessSkill.values())
                        .map(skill -> {
                            List<Boolean> chances = verdicts.stream()
                                    .flatMap(verdict -> skill.isShownBy(verdict).stream())
                                    .toList();
                            return new SkillRecord.Count(
                                    Tokens.dashed(skill), chances.size(), Collections.frequency(chances, true));
                        })
                        .toList());
    }

    /** Adds some games up. The skill to work on is the one with the most misses beyond those that its mark allows. */
    public static Profile profile(List<SkillRecord> games) {
        List<Profile.Line> lines = Stream.of(GuessSkill.values())
                .map(skill -> line(skill, SkillRecord.total(Tokens.dashed(skill), games)))
                .toList();
        ToDoubleFunction<GuessSkill> shortfall =
                skill -> skill.mark() * lines.get(skill.ordinal()).count().chances()
                        - lines.get(skill.ordinal()).count().taken();
        return new Profile(
                games.size(),
                Optional.empty(),
                lines,
                Stream.of(GuessSkill.values())
                        .filter(skill -> shortfall.applyAsDouble(skill) > 0)
                        .max(Comparator.comparingDouble(shortfall))
                        .map(skill -> new Profile.Focus(
                                lines.get(skill.ordinal()), Tokens.phrase("mastermind.lesson", skill.lapse()))));
    }

    private static Profile.Line line(GuessSkill skill, SkillRecord.Count count) {
        return new Profile.Line(
                count,
                Tokens.phrase("mastermind.skill", skill),
                count.chances() == 0
                        ? Phrase.of("skills.no-chance")
                        : Tokens.phrase("mastermind.count", skill, count.taken(), count.chances()),
                skill.mark());
    }
}
