package tilepeg.app.games.twenty48.words;

import java.util.List;
import java.util.stream.Stream;
import tilepeg.app.text.Chance;
import tilepeg.app.text.Decimal;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.flaws.Comparison;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.review.MoveVerdict;
import tilepeg.coach.twenty48.teacher.Departure;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;

/** The 2048 coach's reasons, for hints and reviews alike. */
public final class CoachPhrases {
    private CoachPhrases() {}

    public static Phrase flaw(Flaw flaw, Direction move, Direction better) {
        return Tokens.phrase(
                "2048.flaw",
                flaw.kind(),
                Stream.of(
                                List.of(move.phrase(), better.phrase()),
                                flaw.figures(),
                                flaw.next().map(Direction::phrase).stream().toList())
                        .flatMap(List::stream)
                        .toArray());
    }

    public static Phrase title(Theme theme) {
        return Tokens.phrase("2048.theme", theme);
    }

    public static Phrase lesson(Theme theme) {
        return Tokens.phrase("2048.lesson", theme);
    }

    /** Playouts cannot tell a small chance from none, so none is never claimed. */
    public static Phrase chance(double danger) {
        return Chance.of(Math.max(Double.MIN_VALUE, danger));
    }

    /** Nor is a certainty. */
    public static Phrase playedChance(double chance) {
        return chance(Math.min(Math.nextDown(1.0), chance));
    }

    public static Phrase exactChance(double chance) {
        return Phrase.of("percent", Decimal.of(100 * chance, chance == 0 || chance == 1 ? 0 : 1));
    }

    public static Phrase danger(double danger) {
        return Phrase.of("2048.danger", chance(danger));
    }

    /** What a move costs against perfect play, in a word or two. */
    public static Phrase exactCost(double points) {
        return ExactPhrases.isNothing(points)
                ? Phrase.of("2048.hint.perfect")
                : Phrase.of("2048.hint.costs", ExactPhrases.points(points));
    }

    /** Why a move got its grade. */
    static Phrase reason(MoveVerdict verdict) {
        if (verdict.forced()) {
            return Phrase.of("2048.reason.only-move");
        }
        return switch (verdict.grade()) {
            case BEST -> Phrase.of("2048.reason.none-better");
            case GOOD -> Phrase.of("2048.reason.nearly-as-good", verdict.best().phrase());
            default -> {
                Ranking ranking = verdict.ranking();
                Flaw flaw = Comparison.flawOf(ranking.board(), ranking.odds(), verdict.played(), verdict.best());
                Phrase wrong = TeacherPhrases.corrected(
                        verdict.played(),
                        verdict.best(),
                        flaw,
                        Departure.of(ranking, verdict.best()).filter(gone -> gone.kind() != Departure.Kind.DIRECTION));
                yield verdict.isAsTaught()
                        ? Phrase.of("2048.reason.as-taught", verdict.best().phrase())
                        : wrong;
            }
        };
    }

    /** A share as a percentage, with as many decimals as it takes to tell small ones apart. */
    public static Phrase share(double share) {
        return Phrase.of(
                "percent", Decimal.of(100 * share, share >= 0.0995 || share == 0 ? 0 : share >= 0.00995 ? 1 : 2));
    }
}
