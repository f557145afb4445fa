package tilepeg.app.nim;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tilepeg.app.review.Graph;
import tilepeg.app.review.ReviewFigures;
import tilepeg.app.review.ReviewPage;
import tilepeg.app.review.ReviewReport;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Messages;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Review;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;

/** A review of Nim. */
public record NimReport(Review<Take> review) implements ReviewReport<Integer> {
    /** The verdict on one move. */
    public record Take(int number, Integer played, Integer best, double loss, Grade grade, double luck)
            implements Verdict<Integer> {}

    static NimReport of(History<Nim, Integer> game) {
        List<Take> takes = IntStream.range(0, game.cursor())
                .mapToObj(index -> {
                    int played = game.at(index).nextMove().orElseThrow();
                    int best = game.at(index).position().best();
                    return new Take(
                            index + 1,
                            played,
                            best,
                            played == best ? 0 : 1,
                            played == best ? Grade.BEST : Grade.MISTAKE,
                            0);
                })
                .toList();
        List<Take> slips = takes.stream().filter(take -> take.loss > 0).toList();
        return new NimReport(new Review<>(takes, slips, 100 - 100.0 * slips.size() / takes.size(), false));
    }

    @Override
    public Phrase headline() {
        return Messages.verbatim("Slips: " + moments().size());
    }

    @Override
    public Phrase summary() {
        return headline();
    }

    @Override
    public List<Fact> figures() {
        return List.of();
    }

    @Override
    public List<Integer> moments() {
        return review.highlights().stream().map(Take::number).toList();
    }

    @Override
    public List<Slip> slips() {
        return moments().stream().map(move -> new Slip(move, "fours", 1, true)).toList();
    }

    @Override
    public List<Integer> stops() {
        return moments();
    }

    @Override
    public int opensAt() {
        return moments().stream().findFirst().orElse(1);
    }

    @Override
    public ReviewPage page(int number) {
        Phrase best = Messages.verbatim("Take " + review.verdicts().get(number - 1).best);
        return new ReviewPage(Messages.verbatim(number), best, ReviewPage.Tone.PLAIN, best, best, Optional.empty());
    }

    @Override
    public Optional<Graph> graph() {
        return Optional.empty();
    }

    @Override
    public ReviewFigures<Integer> figuresInFull() {
        return new ReviewFigures<>(List.of(), Map.of(), number -> {
            Take take = review.verdicts().get(number - 1);
            return new ReviewFigures.Move<>(
                    take, Messages.verbatim(take.played), page(number).text(), List.of(), Map.of());
        });
    }
}
