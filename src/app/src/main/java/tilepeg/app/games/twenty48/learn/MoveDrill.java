package tilepeg.app.games.twenty48.learn;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tilepeg.app.desktop.work.Outcome;
import tilepeg.app.games.twenty48.words.CoachPhrases;
import tilepeg.app.learn.Exercise;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.search.Lookahead;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

/** A board on which to find a move that is about as safe as any. */
public record MoveDrill(Twenty48Coach coach, Board board, Odds odds) implements Exercise<Twenty48, Direction> {
    /** Turned or mirrored, and never as it was. */
    public static Board varied(Board given, long seed) {
        return given.pictured(1
                + new SplitMix64(seed)
                        .nextInt(given.size().rows() == given.size().columns() ? 7 : 3));
    }

    @Override
    public History<Twenty48, Direction> start() {
        return History.from(Twenty48.from(board, odds));
    }

    @Override
    public Comment goal() {
        return new Comment(Phrase.of("drill.your-move"), Phrase.of("2048.drill-question"));
    }

    @Override
    public Judgement judge(History<Twenty48, Direction> line, Direction move) {
        MoveAdvice advice = advice();
        return advice.dangers().safest().contains(move)
                ? new Judgement(Outcome.SOLVED, new Comment(Phrase.of("drill.good"), merit(advice, move)))
                : new Judgement(
                        Outcome.WRONG,
                        new Comment(
                                Phrase.of("drill.bad"),
                                Phrase.of("2048.drill.risky", move.phrase(), danger(advice, move))));
    }

    @Override
    public Solution<Direction> solve(History<Twenty48, Direction> line, Optional<Direction> tried) {
        MoveAdvice advice = advice();
        Direction best = advice.move();
        if (tried.isEmpty()) {
            return new Solution<>(
                    List.of(best), Phrase.of("2048.drill.go", best.phrase(), merit(advice, best)), Optional.empty());
        }
        Flaw flaw = Objects.requireNonNull(advice.flaws().get(tried.get()));
        Phrase why = Phrase.of(
                "2048.drill.bad",
                CoachPhrases.flaw(flaw, tried.get(), best),
                danger(advice, tried.get()),
                danger(advice, best));
        return new Solution<>(List.of(best), why, Optional.of(CoachPhrases.lesson(flaw.theme())));
    }

    private MoveAdvice advice() {
        return coach.advise(board, coach.hint(board, Lookahead.USUAL));
    }

    private Phrase merit(MoveAdvice advice, Direction move) {
        return Phrase.of(
                "2048.drill.good", danger(advice, move), CoachPhrases.reason(advice.seenFrom(board, odds, move)));
    }

    private static Phrase danger(MoveAdvice advice, Direction move) {
        return CoachPhrases.chance(advice.dangers().of(move).chance());
    }
}
