package tilepeg.app.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.LazyNetwork;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.search.Lookahead;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.RoughSearch;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.teacher.Explanation;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

/** What a player of 2048 waits for, in JMH. Moves a second and strength are measured by {@code tilepeg bench}. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(3)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class Twenty48Benchmark {
    /** A loaded coach, and a game of 1,000 moves by a player who keeps the board tidy, and comes near to losing it. */
    @State(Scope.Benchmark)
    public static class Played {
        private final Twenty48Coach coach = new Twenty48Coach(
                new LazyNetwork<>(Network::shipped),
                new LazyNetwork<>(LateNetwork::shipped),
                Twenty48Tutor.TABLES,
                Odds.USUAL);
        private final List<SeenMove> steps = new ArrayList<>();
        private int next;

        public Played() {
            coach.bestMove(Twenty48.start(1, 4).board());
            for (Twenty48 game = Twenty48.start(1, 4); steps.size() < 1000; ) {
                Board before = game.board();
                Direction move = MoveHint.best(new RoughSearch(Odds.USUAL).values(before, 2, Deadline.NEVER))
                        .orElseThrow();
                game = game.after(move);
                steps.add(new SeenMove(before, move, game.board()));
            }
        }

        Explanation explain(int count) {
            List<SeenMove> before = steps.subList(0, count % steps.size());
            Board board = steps.get(before.size()).before();
            return coach.explain(board, Plan.of(board, before), coach.hint(board, Lookahead.USUAL));
        }
    }

    public static void main(String[] args) throws IOException {
        org.openjdk.jmh.Main.main(new String[] {Twenty48Benchmark.class.getSimpleName()});
    }

    @Benchmark
    public Network loadWeights() {
        return Network.shipped();
    }

    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    @Fork(1)
    @Measurement(iterations = 1, time = 4)
    public Explanation hint(Played played) {
        return played.explain(played.next++);
    }

    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    @Fork(1)
    @Measurement(iterations = 1, time = 8)
    public MoveAdvice hintWithDangers(Played played) {
        return played.coach.advise(played.explain(played.next++ * 7), Level.STEADY);
    }
}
