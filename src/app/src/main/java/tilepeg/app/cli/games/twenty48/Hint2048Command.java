package tilepeg.app.cli.games.twenty48;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tilepeg.app.cli.coach.Ticker;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.games.twenty48.words.CoachPhrases;
import tilepeg.app.games.twenty48.words.Twenty48Phrases;
import tilepeg.app.json.Json;
import tilepeg.app.text.Messages;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.search.Lookahead;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** {@code tilepeg hint 2048}. */
@Command(name = "2048")
public final class Hint2048Command extends ReportCommand {
    @Parameters(arity = "1..*", paramLabel = "BOARD", descriptionKey = "help.hint.2048.board")
    private List<String> words = new ArrayList<>();

    @Mixin
    private SearchFlags search = new SearchFlags();

    @Option(names = "--danger", descriptionKey = "help.hint.2048.danger")
    private boolean danger;

    @Override
    public void run() {
        Twenty48Coach coach = search.coach();
        Lookahead lookahead = search.lookahead();
        String board = String.join(" ", words);
        if (board.equals("-")) {
            answerEachLine(line -> {
                if (!line.isBlank()) {
                    advise(coach, Board.parse(line), lookahead);
                }
            });
        } else {
            advise(coach, Board.parse(board), lookahead);
        }
    }

    private MoveHint hint(Twenty48Coach coach, Board position, Lookahead lookahead) {
        Ticker ticker = new Ticker(environment(), "progress.looking-ahead");
        try {
            return coach.hint(position, lookahead);
        } finally {
            ticker.close();
        }
    }

    private void advise(Twenty48Coach coach, Board position, Lookahead lookahead) {
        MoveHint hint = hint(coach, position, lookahead);
        Optional<MoveAdvice> advice =
                danger && position.hasMove() ? Optional.of(coach.advise(position, hint)) : Optional.empty();
        answer(
                () -> json(hint, advice),
                () -> List.of(advice.map(Hint2048Command::line).orElseGet(() -> line(hint))));
    }

    private static Map<String, Object> json(MoveHint hint, Optional<MoveAdvice> advice) {
        Map<String, Object> moves = Json.object();
        hint.values().forEach((move, value) -> {
            Map<String, Object> figures = Json.object(
                    "value",
                    Json.rounded(value, 6),
                    "risk",
                    Json.rounded(hint.risks().getOrDefault(move, 0.0), 4));
            advice.ifPresent(found ->
                    figures.put("danger", Json.rounded(found.dangers().of(move).chance(), 3)));
            moves.put(move.token(), figures);
        });
        return Json.object(
                "best",
                hint.best().map(Direction::token),
                "moves",
                moves,
                "depth",
                hint.depth(),
                "rough",
                hint.rough());
    }

    private static Phrase line(MoveAdvice advice) {
        String moves = advice.ranked().stream()
                .map(move -> Messages.ENGLISH.of(
                        "hint.2048.move",
                        move.phrase(),
                        CoachPhrases.danger(advice.dangers().of(move).chance())))
                .collect(Collectors.joining(", "));
        Phrase reasoned = Phrase.of("hint.2048.noted", moves, CoachPhrases.reason(advice));
        return advice.hint().rough() ? reasoned.then(Twenty48Phrases.ROUGH) : reasoned;
    }

    private static Phrase line(MoveHint hint) {
        if (hint.values().isEmpty()) {
            return Phrase.of("hint.2048.none");
        }
        String moves = hint.values().keySet().stream()
                .sorted(Comparator.comparingDouble(hint::loss))
                .map(move -> Messages.ENGLISH.of(described(hint, move)))
                .collect(Collectors.joining(", "));
        return hint.rough() ? Phrase.of("hint.2048.noted", moves, Twenty48Phrases.ROUGH) : Messages.verbatim(moves);
    }

    private static Phrase described(MoveHint hint, Direction move) {
        Phrase compared = Phrase.of("hint.2048.move", move.phrase(), Twenty48Phrases.comparison(hint, move));
        return Twenty48Phrases.warning(hint, move)
                .map(risk -> Phrase.of("hint.2048.risky", compared, risk))
                .orElse(compared);
    }
}
