package tilepeg.app.games.twenty48.words;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.app.review.Profile;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.skills.Skill;
import tilepeg.coach.twenty48.skills.SkillCount;
import tilepeg.engine.game.Phrase;

/** Puts the skills and the levels of 2048 into words, and into the form that is stored. */
public final class SkillPhrases {
    private SkillPhrases() {}

    public static Phrase name(Level level) {
        return Tokens.phrase("2048.level", level);
    }

    static Phrase name(Skill skill) {
        return Tokens.phrase("2048.skill", skill);
    }

    /** Adds some games up. Their level is the middle one, and they have yet to win if most of them did not. */
    public static Optional<Profile> profile(List<SkillRecord> games) {
        List<Level> levels = games.stream()
                .flatMap(game -> Tokens.read(Level.class, game.level()).stream())
                .sorted()
                .toList();
        if (levels.isEmpty()) {
            return Optional.empty();
        }
        List<SkillCount> counts =
                Stream.of(Skill.values()).map(skill -> total(skill, games)).toList();
        boolean hasYetToWin = 2 * games.stream().filter(SkillRecord::won).count() < games.size();
        return Optional.of(
                profile(games.size(), levels.get(levels.size() / 2), counts, SkillCount.focus(counts, hasYetToWin)));
    }

    static Profile profile(int games, Level level, List<SkillCount> counts, Optional<Skill> focus) {
        List<Profile.Line> lines = counts.stream().map(SkillPhrases::line).toList();
        return new Profile(
                games,
                Optional.of(new Profile.Rank(Tokens.of(level), name(level))),
                lines,
                focus.map(skill -> new Profile.Focus(lines.get(skill.ordinal()), Tokens.phrase("2048.advice", skill))));
    }

    static SkillRecord.Count stored(SkillCount count) {
        return new SkillRecord.Count(Tokens.dashed(count.skill()), count.chances(), count.taken());
    }

    private static Profile.Line line(SkillCount count) {
        Phrase told = count.chances() == 0
                ? Phrase.of("skills.no-chance")
                : Tokens.phrase(
                        "2048.count", count.skill(), count.taken(), count.chances(), count.chances() - count.taken());
        return new Profile.Line(
                stored(count), name(count.skill()), told, count.skill().bar());
    }

    private static SkillCount total(Skill skill, List<SkillRecord> games) {
        SkillRecord.Count total = SkillRecord.total(Tokens.dashed(skill), games);
        return new SkillCount(skill, total.chances(), total.taken());
    }
}
