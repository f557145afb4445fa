package tilepeg.coach.twenty48.review;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.review.Grade;

/** Finds in a graded game its moments, and where and why it turned. */
final class Storyteller {
    /** An end that came in fewer moves than this was prepared earlier, when the board stopped being calm. */
    private static final int SUDDEN = 3;

    private static final double BAD_TILE = 0.12;

    /** If the moves of a crisis added less danger than this in all, the tiles did the rest. */
    private static final double BLAMELESS = 0.2;

    /** A crisis began with a slip if one comes at its first trouble, or within so many moves before. */
    private static final int NEAR = 5;

    private static final int MOST_CHECKS = 3;

    private final List<MoveVerdict> verdicts;
    private final Survey survey;
    private final Slips slips;

    private Storyteller(List<MoveVerdict> verdicts, Survey survey, Slips slips) {
        this.verdicts = verdicts;
        this.survey = survey;
        this.slips = slips;
    }

    static Story tell(Story outline, Survey survey, WorkerPool workers) {
        List<MoveVerdict> verdicts = outline.grades().verdicts();
        return new Storyteller(verdicts, survey, new Slips(verdicts, survey, workers)).story(outline);
    }

    private Story story(Story outline) {
        int last = verdicts.size();
        if (verdicts.get(last - 1).step().after().hasMove()) {
            return story(outline, slips.moments(List.of(), 1, last), Optional.empty());
        }
        int rise = lastRise(Story.TROUBLE, 2);
        int trouble = last - rise < SUDDEN ? Math.min(rise, lastRise(Story.CALM, 4)) : rise;
        Optional<Moment> turn = slipNear(trouble).map(slips::worstBeside);
        List<Moment> moments = slips.moments(turn.stream().toList(), 1, last);
        Optional<Moment> later = moments.stream()
                .filter(moment -> moment.number() > turn.map(Moment::number).orElse(trouble))
                .max(Comparator.comparingDouble(Moment::gap));
        Crisis crisis = turn.map(slip -> new Crisis(slip.number(), Crisis.Cause.SLIP, later))
                .orElseGet(() -> withoutASlip(trouble, later));
        return story(outline, moments, Optional.of(crisis));
    }

    private Story story(Story outline, List<Moment> moments, Optional<Crisis> crisis) {
        return new Story(
                outline.grades(),
                outline.style(),
                outline.level(),
                survey.dangers(),
                moments,
                crisis,
                scares(crisis.map(last -> last.start() - 1).orElse(verdicts.size())),
                survey.luck(),
                Optional.of(survey));
    }

    /** The move from which the danger, as a mean over a few moves, stayed at a level or above. At the latest, the last. */
    private int lastRise(double level, int window) {
        int first = verdicts.size();
        while (first > 1
                && IntStream.range(Math.max(1, first - window), first)
                                .mapToDouble(survey::danger)
                                .average()
                                .orElseThrow()
                        >= level) {
            first--;
        }
        while (first < verdicts.size() && survey.danger(first) < level) {
            first++;
        }
        return first;
    }

    /** Looks first at the move itself, and then at those before it that gave up the most. */
    private Optional<Moment> slipNear(int trouble) {
        Stream<Integer> earlier = verdicts.subList(Math.max(0, trouble - 1 - NEAR), trouble - 1).stream()
                .filter(verdict -> !verdict.grade().isSound())
                .sorted(Comparator.comparingDouble(MoveVerdict::loss).reversed())
                .map(MoveVerdict::number);
        return Stream.concat(Stream.of(trouble), earlier)
                .limit(MOST_CHECKS)
                .filter(number -> verdicts.get(number - 1).exactCost().isEmpty())
                .map(slips::confirm)
                .flatMap(Optional::stream)
                .findFirst();
    }

    private double closely(int number) {
        return slips.dangersAt(number).of(verdicts.get(number - 1).played()).chance();
    }

    private Crisis withoutASlip(int start, Optional<Moment> later) {
        if (start > 1 && slips.dangersAt(start).least() - closely(start - 1) >= BAD_TILE) {
            return new Crisis(start, Crisis.Cause.TILE, later);
        }
        double added = IntStream.rangeClosed(start, verdicts.size())
                .mapToDouble(survey::gap)
                .sum();
        boolean blameless = later.isEmpty()
                && added < BLAMELESS
                && verdicts.subList(start - 1, verdicts.size()).stream()
                        .allMatch(verdict -> verdict.grade().compareTo(Grade.MISTAKE) < 0);
        return new Crisis(start, blameless ? Crisis.Cause.TILES : Crisis.Cause.DRIFT, later);
    }

    /** How often the board went from calm into trouble, within so many moves. */
    private int scares(int moves) {
        int scares = 0;
        boolean scared = false;
        for (int number = 1; number <= moves; number++) {
            scares += !scared && survey.danger(number) >= Story.TROUBLE ? 1 : 0;
            scared = survey.danger(number) >= (scared ? Story.CALM : Story.TROUBLE);
        }
        return scares;
    }
}
