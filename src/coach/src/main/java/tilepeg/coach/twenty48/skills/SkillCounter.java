package tilepeg.coach.twenty48.skills;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import tilepeg.coach.twenty48.flaws.Comparison;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.coach.twenty48.teacher.Departure;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.engine.twenty48.Direction;

/** Counts the skills over a player's moves. A move that the teacher finds as good as its own is never a miss. */
public final class SkillCounter {
    /** A move that the player made, with its number from 1. */
    public record Played(int number, Direction move, Ranking ranking) {}

    private static final int LEAST_MOVES = 30;
    private static final int MOST_EXAMPLES = 3;
    /** Misses this close together show the same board. */
    private static final int EXAMPLES_APART = 12;

    private static final double SELDOM = 0.3;
    private static final double MOSTLY = 0.5;

    private final List<Played> moves;
    private final Direction unused;

    private SkillCounter(List<Played> moves, Direction unused) {
        this.moves = moves;
        this.unused = unused;
    }

    /** A game that was lost short of its goal always has a skill to work on, if any was missed. */
    public static Style styleOf(List<Played> moves, boolean fellShort) {
        SkillCounter counter = new SkillCounter(moves, rarest(moves));
        List<SkillCount> counts = Stream.of(Skill.values()).map(counter::count).toList();
        Style.Kind kind = counter.kind(counts);
        if (kind == Style.Kind.AIMLESS) {
            return new Style(kind, counts, Plan.FIRST.unused(), Optional.of(Skill.DIRECTION), firstExamples(moves));
        }
        Optional<Skill> focus = kind == Style.Kind.UNKNOWN ? Optional.empty() : SkillCount.focus(counts, fellShort);
        return new Style(
                kind,
                counts,
                counter.unused,
                focus,
                focus.map(counter::examples).orElseGet(TreeMap::new));
    }

    /** Up comes first, and so is the one to leave alone in a tie. */
    private static Direction rarest(List<Played> moves) {
        return Stream.of(Direction.UP, Direction.RIGHT, Direction.LEFT, Direction.DOWN)
                .min(Comparator.comparingLong(way ->
                        moves.stream().filter(played -> played.move == way).count()))
                .orElseThrow();
    }

    /** A player with no plan is given the first one, and so the examples must keep to that. */
    private static SortedMap<Integer, Correction> firstExamples(List<Played> moves) {
        List<Played> homeward = moves.stream()
                .map(played -> new Played(played.number, played.move, played.ranking.under(Plan.FIRST)))
                .filter(played -> played.ranking.move() != Plan.FIRST.toCorner().opposite())
                .toList();
        return new SkillCounter(homeward, Plan.FIRST.unused()).examples(Skill.DIRECTION);
    }

    private Style.Kind kind(List<SkillCount> counts) {
        SkillCount corner = counts.get(Skill.CORNER.ordinal());
        if (moves.size() < LEAST_MOVES
                || corner.chances() == 0
                        && !counts.get(Skill.DIRECTION.ordinal()).isLacking()) {
            return Style.Kind.UNKNOWN;
        }
        if ((corner.chances() == 0 || corner.share() < SELDOM)
                && counts.get(Skill.DIRECTION.ordinal()).isLacking()) {
            return Style.Kind.AIMLESS;
        }
        if (corner.share() < Skill.CORNER.bar()) {
            return corner.share() < MOSTLY ? Style.Kind.HOMELESS : Style.Kind.SLIPPING;
        }
        return counts.get(Skill.ORDER.ordinal()).share() < Skill.ORDER.bar() ? Style.Kind.UNTIDY : Style.Kind.ORDERLY;
    }

    private SkillCount count(Skill skill) {
        int taken = 0;
        int missed = 0;
        for (Played played : moves) {
            Optional<Boolean> shown = shows(skill, played, played.move);
            taken += shown.orElse(false) ? 1 : 0;
            missed += !shown.orElse(true) && isToBlame(skill, played) ? 1 : 0;
        }
        return new SkillCount(skill, taken + missed, taken);
    }

    /** A corner or an order that is lost stays a miss, since no one move may bring it back. */
    private boolean isToBlame(Skill skill, Played played) {
        return !played.ranking.isAsGood(played.move)
                && (skill == Skill.CORNER || skill == Skill.ORDER || teacherShows(skill, played));
    }

    private boolean teacherShows(Skill skill, Played played) {
        return shows(skill, played, played.ranking.move()).orElse(false);
    }

    private Optional<Boolean> shows(Skill skill, Played played, Direction move) {
        return Chances.taken(skill, played.ranking.board(), move, played.ranking.odds(), unused);
    }

    /** The costliest misses in which the teacher's move shows the skill, and a flaw says so. Only safety may cost the plan. */
    private SortedMap<Integer, Correction> examples(Skill skill) {
        SortedMap<Integer, Correction> examples = new TreeMap<>();
        moves.stream()
                .filter(played -> !played.ranking.isAsGood(played.move))
                .filter(played -> !shows(skill, played, played.move).orElse(true) && teacherShows(skill, played))
                .filter(played -> skill == Skill.SAFETY
                        || Departure.of(played.ranking, played.ranking.move()).isEmpty())
                .sorted(Comparator.comparingDouble(played -> -played.ranking.gap(played.move)))
                .forEachOrdered(played -> {
                    if (examples.size() < MOST_EXAMPLES
                            && examples.keySet().stream()
                                    .allMatch(other -> Math.abs(other - played.number) >= EXAMPLES_APART)) {
                        flaw(skill, played)
                                .ifPresent(flaw ->
                                        examples.put(played.number, Correction.of(played.ranking, played.move, flaw)));
                    }
                });
        return examples;
    }

    private static Optional<Flaw> flaw(Skill skill, Played played) {
        Comparison both =
                new Comparison(played.ranking.board(), played.ranking.odds(), played.move, played.ranking.move());
        return switch (skill) {
            case ROOM -> both.merge(2);
            case DIRECTION -> Optional.of(both.plainest()).filter(flaw -> flaw.theme() != Theme.OTHER);
            case SET_UP -> both.pair(Chances.LEAST_SET_UP);
            case CORNER -> both.corner();
            case ORDER -> both.chain(Chances.LEAST_ORDERED);
            case SAFETY -> both.deadEnd(Chances.AS_SAFE);
        };
    }
}
