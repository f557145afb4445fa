package tilepeg.app.games.twenty48.training;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tilepeg.app.games.twenty48.analysis.Variations;
import tilepeg.app.games.twenty48.words.CoachPhrases;
import tilepeg.app.games.twenty48.words.Twenty48Report;
import tilepeg.app.session.Game;
import tilepeg.app.session.review.ReviewReport;
import tilepeg.app.session.training.Drill;
import tilepeg.app.session.training.Judgement;
import tilepeg.app.session.training.Trainer;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.search.Lookahead;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

/** The drills of 2048. A position is written as an analysis board with no moves. */
public record Twenty48Trainer(Function<Odds, Twenty48Coach> coaches) implements Trainer<Twenty48, Direction> {
    private static final int VERSION = 2;
    private static final int SYMMETRIES = 8;

    @Override
    public int version() {
        return VERSION;
    }

    @Override
    public List<Drill> drillsOf(Game<Twenty48, Direction> game, ReviewReport<Direction> report) {
        Twenty48Report ours = (Twenty48Report) report;
        return ours.story().moments().stream()
                .filter(moment -> !CoachMoves.include(game.notes(), moment.number()))
                .map(moment -> new Drill(
                        moment.number(),
                        Tokens.dashed(moment.flaw().theme()),
                        written(
                                ours.verdict(moment.number()).step().before(),
                                game.position().odds()),
                        moment.gap()))
                .toList();
    }

    @Override
    public List<String> starterThemes() {
        return Stream.of(Theme.CORNER, Theme.DEAD_END, Theme.TRAPPED, Theme.CHAIN, Theme.MERGE, Theme.PAIR)
                .map(Tokens::dashed)
                .toList();
    }

    @Override
    public Optional<Drill> starter(String theme, long seed) {
        return coaches.apply(Odds.USUAL)
                .boardWithSlip(theme(theme), seed)
                .map(board -> new Drill(0, theme, written(board, Odds.USUAL), 0));
    }

    /** Turned or mirrored, and never as it was. */
    @Override
    public String varied(String position, long seed) {
        Variations given = Variations.read(position);
        int symmetry = 1 + new SplitMix64(seed).nextInt(SYMMETRIES - 1);
        int last = given.board().size() - 1;
        Board board = given.board();
        for (int row = 0; row <= last; row++) {
            for (int column = 0; column <= last; column++) {
                int down = (symmetry & 1) == 0 ? row : last - row;
                int across = (symmetry & 2) == 0 ? column : last - column;
                board = board.with(
                        (symmetry & 4) == 0 ? new Cell(down, across) : new Cell(across, down),
                        given.board().value(row, column));
            }
        }
        return written(board, given.odds());
    }

    @Override
    public Judgement judge(String position, String answer) {
        Variations given = Variations.read(position);
        Twenty48Coach coach = coaches.apply(given.odds());
        MoveAdvice advice = coach.advise(given.board(), coach.hint(given.board(), Lookahead.USUAL));
        Direction move = Tokens.read(Direction.class, answer).orElseThrow();
        Phrase danger = CoachPhrases.chance(advice.dangers().of(move).chance());
        if (advice.dangers().safest().contains(move)) {
            return new Judgement(
                    true,
                    Phrase.of(
                            "2048.drill.good",
                            danger,
                            CoachPhrases.reason(advice.seenFrom(given.board(), given.odds(), move))),
                    answer,
                    Optional.empty());
        }
        Flaw flaw = Objects.requireNonNull(advice.flaws().get(move));
        return new Judgement(
                false,
                Phrase.of(
                        "2048.drill.bad",
                        CoachPhrases.flaw(flaw, move, advice.move()),
                        danger,
                        CoachPhrases.chance(advice.dangers().of(advice.move()).chance())),
                advice.move().token(),
                Optional.of(CoachPhrases.lesson(flaw.theme())));
    }

    @Override
    public Phrase title(String theme) {
        return CoachPhrases.title(theme(theme));
    }

    @Override
    public Phrase lesson(String theme) {
        return CoachPhrases.lesson(theme(theme));
    }

    private static Theme theme(String token) {
        return Tokens.readDashed(Theme.class, token).orElse(Theme.OTHER);
    }

    private static String written(Board board, Odds odds) {
        return new Variations(board, odds, 0).write();
    }
}
