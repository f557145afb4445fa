package tilepeg.app.cli;

import com.google.gson.JsonObject;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tilepeg.app.play.twenty48.Twenty48Words;
import tilepeg.coach.twenty48.Lookahead;
import tilepeg.coach.twenty48.MoveHint;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** {@code tilepeg hint 2048}. */
@Command(name = "2048", description = "The best move, and how the others compare.")
final class Hint2048Command extends ReportCommand {
    @Parameters(
            paramLabel = "BOARD",
            description = "Such as \"2 2 . ./. . . ./. 4 . ./. . . .\", or - to read one from each line.")
    private String board = "";

    @Mixin
    private SearchFlags search = new SearchFlags();

    @Override
    public void run() {
        Twenty48Coach coach = search.coach();
        Lookahead lookahead = search.lookahead();
        if (board.equals("-")) {
            answerEachLine(line -> {
                if (!line.isEmpty()) {
                    answer(coach.hint(Board.parse(line), lookahead));
                }
            });
        } else {
            answer(coach.hint(Board.parse(board), lookahead));
        }
    }

    private void answer(MoveHint hint) {
        JsonObject moves = new JsonObject();
        StringJoiner words = new StringJoiner(", ", "", hint.rough() ? ". " + Twenty48Words.ROUGH : "")
                .setEmptyValue("no move is left");
        hint.values().forEach((direction, value) -> {
            JsonObject move = new JsonObject();
            move.addProperty("value", rounded(value, 6));
            move.addProperty("risk", rounded(hint.risks().getOrDefault(direction, 0.0), 4));
            moves.add(direction.word(), move);
        });
        hint.values().keySet().stream()
                .sorted(Comparator.comparingDouble(hint::loss))
                .forEach(move -> words.add(move.word() + " " + Twenty48Words.comparison(hint, move)
                        + Twenty48Words.warning(hint, move)
                                .map(risk -> " (" + risk + ")")
                                .orElse("")));
        JsonObject json = new JsonObject();
        json.addProperty("best", hint.best().map(Direction::word).orElse(null));
        json.add("moves", moves);
        json.addProperty("depth", hint.depth());
        json.addProperty("rough", hint.rough());
        answer(json, List.of(words.toString()));
    }
}
