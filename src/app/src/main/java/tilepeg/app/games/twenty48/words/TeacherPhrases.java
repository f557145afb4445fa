package tilepeg.app.games.twenty48.words;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.teacher.Aim;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.coach.twenty48.teacher.Departure;
import tilepeg.coach.twenty48.teacher.Explanation;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;

/** What the teacher says of a move: what it is for, and why it leaves the plan if it does. */
public final class TeacherPhrases {
    private TeacherPhrases() {}

    /** Where a move leaves the plan, its aim is told only if it is a gain. */
    public static Phrase why(Explanation told) {
        if (told.departure().isEmpty()) {
            return told.putOff().isPresent()
                    ? aim(told).then(Phrase.of("2048.aim.put-off", told.putOff().getAsLong()))
                    : aim(told);
        }
        Departure gone = told.departure().get();
        boolean gains = told.aim().isGain();
        // A small flaw of the other move would seem too little to give the plan up for.
        Phrase reason = gone.instead()
                .filter(kept -> kept.flaw().isRisk() || !gains && kept.flaw().theme() != Theme.OTHER)
                .map(kept -> CoachPhrases.flaw(kept.flaw(), kept.move(), told.move()))
                .orElse(price(gone));
        Phrase givenUp = gains
                ? aim(told).then(Tokens.phrase("2048.also", gone.kind(), gone.tile()))
                : givenUp(gone, told.move());
        return givenUp.then(reason).then(wayBack(gone));
    }

    public static Phrase aim(Explanation told) {
        boolean isOfTheEdge =
                told.aim().kind() == Aim.Kind.LOCKS_THE_EDGE || told.aim().kind() == Aim.Kind.WAITS;
        Phrase edge = Tokens.phrase("2048.edge", told.ranking().plan().toEdge());
        return Tokens.phrase(
                "2048.aim",
                told.aim().kind(),
                Stream.<Object>concat(
                                Stream.of(told.move().phrase()),
                                isOfTheEdge ? Stream.of(edge) : told.aim().figures().stream())
                        .toArray());
    }

    public static Phrase of(Correction correction) {
        Explanation better = correction.better();
        return corrected(correction.played(), better.move(), correction.flaw(), better.departure());
    }

    /** What is wrong with a move, and what the better one gives up. */
    static Phrase corrected(Direction played, Direction better, Flaw flaw, Optional<Departure> departure) {
        Phrase wrong = CoachPhrases.flaw(flaw, played, better);
        if (departure.isEmpty()) {
            return wrong;
        }
        Departure gone = departure.get();
        boolean isToldAlready = flaw.isRisk()
                && gone.instead().filter(kept -> kept.move() == played).isPresent();
        return wrong.then(givenUp(gone, better))
                .then(isToldAlready ? Phrase.of("2048.leaves.worth-it") : price(gone))
                .then(wayBack(gone));
    }

    /** What is wrong with each move that is not as good and has a plain flaw, the worst first. */
    public static List<Phrase> objections(MoveAdvice advice) {
        Explanation advised = advice.advised();
        Optional<Direction> toldAlready =
                advised.departure().flatMap(Departure::instead).map(Departure.Rejected::move);
        return advice.flaws().entrySet().stream()
                .filter(other ->
                        other.getValue().theme() != Theme.OTHER && !toldAlready.equals(Optional.of(other.getKey())))
                .map(other -> CoachPhrases.flaw(other.getValue(), other.getKey(), advised.move()))
                .toList();
    }

    private static Phrase givenUp(Departure gone, Direction move) {
        return Tokens.phrase("2048.leaves", gone.kind(), move.phrase(), gone.tile());
    }

    /** What it would cost to keep the plan. */
    private static Phrase price(Departure gone) {
        return gone.instead()
                .map(kept -> Phrase.of("2048.leaves.costs", kept.move().phrase()))
                .orElse(Phrase.of("2048.leaves.forced"));
    }

    private static Phrase wayBack(Departure gone) {
        return gone.wayBack()
                .map(way -> Phrase.of(
                        gone.kind() == Departure.Kind.DIRECTION ? "2048.back.direction" : "2048.back.next",
                        way.phrase()))
                .orElse(Phrase.of(gone.kind() == Departure.Kind.OUTGROWN ? "2048.back.grow" : "2048.back.clear"));
    }
}
