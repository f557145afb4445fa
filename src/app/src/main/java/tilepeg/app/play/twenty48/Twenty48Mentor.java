package tilepeg.app.play.twenty48;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import tilepeg.app.play.Reviewer;
import tilepeg.app.play.Words;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Review;
import tilepeg.coach.review.Verdict;
import tilepeg.coach.twenty48.Network;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.engine.game.History;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** The 2048 coach as play uses it. It hands the coach boards alone, so the coach cannot know the next tile. */
public final class Twenty48Mentor implements Reviewer<Twenty48, Direction> {
    private final Twenty48Coach coach = new Twenty48Coach(Network::shipped);

    public Twenty48Coach coach() {
        return coach;
    }

    @Override
    public Review<Direction> review(History<Twenty48, Direction> game, DoubleConsumer progress) {
        List<Twenty48Coach.Step> steps = new ArrayList<>();
        Twenty48 position = game.start();
        for (Direction move : game.cut().movesFrom(0)) {
            Twenty48 next = position.after(move);
            steps.add(new Twenty48Coach.Step(position.board(), move, next.board()));
            position = next;
        }
        return coach.review(steps, progress);
    }

    @Override
    public String name(Direction move) {
        return move.word();
    }

    @Override
    public List<Fact> summary(Review<Direction> review) {
        long blunders = review.verdicts().stream()
                .filter(verdict -> verdict.grade() == Grade.BLUNDER)
                .count();
        return List.of(
                new Fact("Blunders", Words.grouped(blunders)),
                new Fact("Luck", Words.signed(100 * review.luck(), 0) + "%"));
    }

    @Override
    public Optional<String> graph(Review<Direction> review) {
        return Optional.of(
                review.rough()
                        ? "Prospects, as a rough measure"
                        : "Prospects: points that the coach would still score");
    }

    @Override
    public List<Fact> facts(Verdict<Direction> verdict) {
        return List.of(
                new Fact("Best", name(verdict.best())),
                new Fact("Loss", Twenty48Words.share(verdict.loss())),
                new Fact("Luck", Words.signed(100 * verdict.luck(), 1) + "%"));
    }
}
