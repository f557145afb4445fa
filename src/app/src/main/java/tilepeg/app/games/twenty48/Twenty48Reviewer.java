package tilepeg.app.games.twenty48;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import tilepeg.app.session.definition.Fact;
import tilepeg.app.session.definition.ReviewReport;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.app.session.json.Json;
import tilepeg.app.text.Decimal;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Review;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.review.MoveVerdict;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** Reviews 2048. It hands the coach boards alone, so the coach cannot know the next tile. */
public final class Twenty48Reviewer implements Reviewer<Twenty48, Direction> {
    private final Twenty48Coach coach = new Twenty48Coach(Network::shipped);

    /** The same coach, for hints. */
    public Twenty48Coach coach() {
        return coach;
    }

    @Override
    public ReviewReport<Direction> review(History<Twenty48, Direction> game, DoubleConsumer progress) {
        Review<MoveVerdict> review = coach.review(asSeen(game), progress);
        List<MoveVerdict> verdicts = review.verdicts();
        long blunders = verdicts.stream()
                .filter(verdict -> verdict.grade() == Grade.BLUNDER)
                .count();
        return new ReviewReport<>(
                review,
                List.of(Fact.of("fact.blunders", blunders), luck(review.luck(), 0)),
                Optional.of(new ReviewReport.Graph(
                        Phrase.of(review.rough() ? "2048.graph.rough" : "2048.graph"),
                        () -> verdicts.stream()
                                .mapToDouble(MoveVerdict::bestValue)
                                .toArray())),
                number -> worded(verdicts.get(number - 1)));
    }

    private static List<SeenMove> asSeen(History<Twenty48, Direction> game) {
        List<SeenMove> seen = new ArrayList<>();
        Twenty48 position = game.start();
        for (Direction move : game.cut().movesFrom(0)) {
            Twenty48 next = position.after(move);
            seen.add(new SeenMove(position.board(), move, next.board()));
            position = next;
        }
        return seen;
    }

    private static ReviewReport.Move<Direction> worded(MoveVerdict verdict) {
        return new ReviewReport.Move<>(
                verdict,
                verdict.played().phrase(),
                Twenty48Phrases.reason(verdict),
                List.of(
                        Fact.of("fact.best", verdict.best().phrase()),
                        Fact.of("fact.loss", Twenty48Phrases.share(verdict.loss())),
                        luck(verdict.luck(), 1)),
                Json.object("before", Math.round(verdict.bestValue()), "after", Math.round(verdict.outcomeValue())));
    }

    private static Fact luck(double share, int places) {
        return Fact.of(
                "fact.luck",
                Phrase.of("percent", Decimal.of(100 * share, places).withSign()));
    }
}
