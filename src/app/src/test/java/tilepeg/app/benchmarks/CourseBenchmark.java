package tilepeg.app.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.puzzles.Pupil;
import tilepeg.coach.twenty48.puzzles.PuzzleMaker;
import tilepeg.coach.twenty48.puzzles.SureLines;
import tilepeg.coach.twenty48.puzzles.SurePuzzle;
import tilepeg.engine.game.History;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

/** What each chapter of the course of 2048 is worth to a scripted pupil, and how the puzzles stand up to fixed orders of keys. */
public final class CourseBenchmark {
    private static final int GAMES = 1000;
    private static final int PUZZLES = 200;
    private static final int LONGEST_ORDER = 4;
    private static final List<Integer> RATINGS = List.of(700, 800, 1000);

    private CourseBenchmark() {}

    public static void main(String[] args) {
        Set<Pupil.Rule> rules = EnumSet.noneOf(Pupil.Rule.class);
        report("the rules alone", rules);
        for (Pupil.Rule rule : Pupil.Rule.values()) {
            rules.add(rule);
            report("and " + Tokens.dashed(rule), rules);
        }
        PuzzleMaker maker =
                new PuzzleMaker(new Twenty48Tutor().coach(Odds.USUAL).teacher());
        List<SurePuzzle> all = new ArrayList<>();
        for (int level = 1; level <= SurePuzzle.LEVELS; level++) {
            List<SurePuzzle> puzzles = new ArrayList<>();
            List<Double> millis = new ArrayList<>();
            for (int seed = 0; seed < PUZZLES; seed++) {
                long start = System.nanoTime();
                puzzles.add(maker.ofLevel(level, seed));
                millis.add((System.nanoTime() - start) / 1e6);
            }
            all.addAll(puzzles);
            System.out.printf(
                    "level %d: median %.0f ms, longest %.0f ms; the best order solves %.0f%%%n",
                    level, Median.of(millis), Collections.max(millis), bestOrder(puzzles));
        }
        System.out.printf("all levels: the best order solves %.0f%%%n", bestOrder(all));
        for (int rating : RATINGS) {
            List<SurePuzzle> rated = LongStream.range(0, PUZZLES)
                    .mapToObj(seed -> maker.near(rating, seed))
                    .toList();
            System.out.printf("rated near %d: the best order solves %.0f%%%n", rating, bestOrder(rated));
        }
    }

    private static void report(String name, Set<Pupil.Rule> rules) {
        List<Twenty48> ends = LongStream.rangeClosed(1, GAMES)
                .parallel()
                .mapToObj(seed -> {
                    Pupil pupil = new Pupil(rules, new SplitMix64(seed));
                    return History.from(Twenty48.start(seed, 4))
                            .playedOn(Integer.MAX_VALUE, now -> pupil.choose(now.board()))
                            .position();
                })
                .toList();
        System.out.printf(
                "%-16s median %4.0f moves, 1024 in %4.1f%%, 2048 in %4.1f%%%n",
                name,
                Median.of(ends.stream().map(end -> (double) end.moves()).toList()),
                100.0
                        * ends.stream()
                                .filter(end -> end.board().largestTile() >= 1024)
                                .count()
                        / GAMES,
                100.0 * ends.stream().filter(Twenty48::isWon).count() / GAMES);
    }

    /** Of every order of up to four keys, pressed in turn or as the first that moves. */
    private static double bestOrder(List<SurePuzzle> puzzles) {
        Map<String, Integer> solved = new HashMap<>();
        for (SurePuzzle puzzle : puzzles) {
            SureLines lines = new SureLines(puzzle.goal());
            for (List<Direction> order : orders(LONGEST_ORDER)) {
                for (boolean inTurn : new boolean[] {true, false}) {
                    solved.merge(order + " " + inTurn, solves(puzzle, lines, order, inTurn) ? 1 : 0, Integer::sum);
                }
            }
        }
        return 100.0 * Collections.max(solved.values()) / puzzles.size();
    }

    private static List<List<Direction>> orders(int longest) {
        List<List<Direction>> orders = new ArrayList<>(List.of(List.of()));
        for (int index = 0; orders.get(index).size() < longest; index++) {
            for (Direction key : Direction.values()) {
                orders.add(Stream.concat(orders.get(index).stream(), Stream.of(key))
                        .toList());
            }
        }
        return orders.subList(1, orders.size());
    }

    private static boolean solves(SurePuzzle puzzle, SureLines lines, List<Direction> order, boolean inTurn) {
        Board board = puzzle.board();
        int press = 0;
        for (int left = puzzle.moves(); left > 0 && !puzzle.goal().isReachedOn(board); left--) {
            if (order.stream().noneMatch(board::canSlide)) {
                return false;
            }
            press = inTurn ? press : 0;
            while (!board.canSlide(order.get(press % order.size()))) {
                press++;
            }
            Direction move = order.get(press++ % order.size());
            if (!lines.sureMoves(board, left).contains(move)) {
                return false;
            }
            board = board.shift(move).board().with(lines.awkwardTile(board, move, left));
        }
        return true;
    }
}
