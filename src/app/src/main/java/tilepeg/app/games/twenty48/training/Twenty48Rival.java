package tilepeg.app.games.twenty48.training;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import tilepeg.app.games.twenty48.words.Twenty48Phrases;
import tilepeg.app.session.daily.Challenge;
import tilepeg.app.session.training.Rival;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;
import tilepeg.engine.twenty48.text.BoardReader;

/** A result of 2048 is its score. A start is its seed, size and odds, and then its score and cells if it had a board. */
public record Twenty48Rival(Function<Odds, Twenty48Coach> coaches) implements Rival<Twenty48, Direction> {
    /** Deep enough to be far beyond a player, and a whole game still takes under a second. */
    private static final int DEPTH = 2;

    private static final int PLAIN_NUMBERS = 3;

    @Override
    public Twenty48 coachPlays(Twenty48 start) {
        Twenty48Coach coach = coaches.apply(start.odds());
        Twenty48 game = start;
        while (!game.isOver()) {
            game = game.after(coach.bestMove(game.board(), DEPTH).orElseThrow());
        }
        return game;
    }

    @Override
    public long score(Twenty48 position) {
        return position.score();
    }

    @Override
    public Phrase inWords(long score) {
        return Phrase.of("2048.points", score);
    }

    @Override
    public List<Phrase> picture(Twenty48 position) {
        return List.of(Twenty48Phrases.result(position));
    }

    @Override
    public List<Long> numbers(Twenty48 start) {
        if (!start.deal().dealt().isEmpty()) {
            throw new BadInputException("challenge.dealt");
        }
        int size = start.board().size();
        List<Long> numbers = new ArrayList<>(
                List.of(start.seed(), (long) size, (long) start.odds().percent()));
        if (!start.equals(Twenty48.start(start.seed(), size, start.odds()))) {
            numbers.add(start.score());
            IntStream.range(0, size * size)
                    .forEach(cell -> numbers.add((long) start.board().exponent(cell / size, cell % size)));
        }
        return numbers;
    }

    @Override
    public Twenty48 start(List<Long> numbers) {
        if (numbers.size() < PLAIN_NUMBERS) {
            throw Challenge.mistyped();
        }
        Twenty48 plain = Twenty48.start(numbers.get(0), numbers.get(1).intValue(), Odds.ofPercent(numbers.get(2)));
        if (numbers.size() == PLAIN_NUMBERS) {
            return plain;
        }
        Board board = plain.board();
        List<Long> cells = numbers.subList(PLAIN_NUMBERS + 1, numbers.size());
        if (cells.size() != board.size() * board.size()
                || numbers.get(PLAIN_NUMBERS) < 0
                || cells.stream().anyMatch(cell -> cell < 0 || cell > BoardReader.LARGEST_EXPONENT)) {
            throw Challenge.mistyped();
        }
        for (int cell = 0; cell < cells.size(); cell++) {
            board = board.with(
                    new Cell(cell / board.size(), cell % board.size()),
                    cells.get(cell) == 0 ? 0 : 1L << cells.get(cell));
        }
        return Twenty48.start(plain.deal(), board, numbers.get(PLAIN_NUMBERS));
    }
}
