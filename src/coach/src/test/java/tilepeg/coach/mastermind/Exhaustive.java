package tilepeg.coach.mastermind;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/** The plain solver that the fast one is held to: every guess in every position, with the engine's feedback. */
public final class Exhaustive {
    private final List<Code> codes;
    private final Map<List<Code>, Integer> costs = new HashMap<>();

    public Exhaustive(Rules rules) {
        Stream<List<Integer>> rows = Stream.of(List.of());
        for (int hole = 0; hole < rules.pegs(); hole++) {
            rows = rows.flatMap(row -> IntStream.rangeClosed(1, rules.colours())
                    .filter(colour -> rules.repeats() || !row.contains(colour))
                    .mapToObj(colour ->
                            Stream.concat(row.stream(), Stream.of(colour)).toList()));
        }
        codes = rows.map(Code::new).toList();
    }

    public Code random(Random random) {
        return codes.get(random.nextInt(codes.size()));
    }

    public List<Clue> randomClues(Random random, int count) {
        Code secret = random(random);
        return Stream.generate(() -> random(random))
                .limit(count)
                .map(guess -> new Clue(guess, Feedback.of(secret, guess)))
                .toList();
    }

    public List<Code> fitting(List<Clue> clues) {
        return codes.stream()
                .filter(code -> clues.stream().allMatch(clue -> clue.admits(code)))
                .toList();
    }

    public int cost(List<Code> secrets) {
        if (!costs.containsKey(secrets)) {
            costs.put(
                    secrets,
                    codes.stream().mapToInt(guess -> cost(guess, secrets)).min().orElseThrow());
        }
        return costs.get(secrets);
    }

    public int cost(Code guess, List<Code> secrets) {
        Collection<List<Code>> parts = secrets.stream()
                .filter(secret -> !secret.equals(guess))
                .collect(Collectors.groupingBy(secret -> Feedback.of(secret, guess)))
                .values();
        return parts.contains(secrets)
                ? Integer.MAX_VALUE
                : secrets.size() + parts.stream().mapToInt(this::cost).sum();
    }
}
