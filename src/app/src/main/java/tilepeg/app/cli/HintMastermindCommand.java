package tilepeg.app.cli;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tilepeg.app.play.mastermind.MastermindWords;
import tilepeg.coach.mastermind.Advice;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Rules;

/** {@code tilepeg hint mastermind}. */
@Command(name = "mastermind", description = "The guess with the fewest expected guesses.")
final class HintMastermindCommand extends ReportCommand {
    /** A clue ends with its white pegs. Spaces alone do not end one, since a guess may have them between its digits. */
    private static final Pattern BETWEEN_CLUES = Pattern.compile("(?<==\\d{1,2},\\d{1,2})\\s+");

    @Mixin
    private CodeFlags codes = new CodeFlags();

    @Parameters(
            paramLabel = "GUESS=BLACK,WHITE",
            description = "The rows so far, or - to read a question from each line.")
    private List<String> rows = new ArrayList<>();

    @Override
    public void run() {
        MastermindCoach coach = new MastermindCoach(codes.rules(Rules.MOST_GUESSES));
        if (rows.equals(List.of("-"))) {
            answerEachLine(line -> advise(coach, line));
        } else {
            advise(coach, String.join(" ", rows).strip());
        }
    }

    private void advise(MastermindCoach coach, String question) {
        List<Clue> clues = question.isEmpty()
                ? List.of()
                : BETWEEN_CLUES
                        .splitAsStream(question)
                        .map(row -> Clue.parse(coach.rules(), row))
                        .toList();
        Advice advice;
        try (Ticker ticker = new Ticker(environment(), "searching")) {
            advice = coach.advise(clues, MastermindCoach.Effort.THOROUGH, ticker);
        }
        JsonObject json = new JsonObject();
        json.addProperty("best", advice.guess().toString());
        json.addProperty("remaining", advice.remaining());
        json.addProperty("expected", rounded(advice.expected(), 4));
        json.addProperty("exact", advice.exact());
        answer(
                json,
                List.of(MastermindWords.headline(advice) + ". " + MastermindWords.remaining(advice.remaining()) + ". "
                        + MastermindWords.promise(advice)));
    }
}
