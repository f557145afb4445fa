package tilepeg.app.cli.games.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tilepeg.app.cli.coach.Ticker;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.games.mastermind.MastermindPhrases;
import tilepeg.app.session.json.Json;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Rules;

/** {@code tilepeg hint mastermind}. */
@Command(name = "mastermind")
public final class HintMastermindCommand extends ReportCommand {
    /** A clue ends with its white pegs. Spaces alone do not end one, since a guess may have them between its digits. */
    private static final Pattern BETWEEN_CLUES = Pattern.compile("(?<==\\d{1,2},\\d{1,2})\\s+");

    @Mixin
    private CodeFlags codes = new CodeFlags();

    @Parameters(paramLabel = "GUESS=BLACK,WHITE", descriptionKey = "help.hint.mastermind.guess")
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
        try (Ticker ticker = new Ticker(environment(), "progress.searching")) {
            advice = coach.advise(clues, MastermindCoach.Effort.THOROUGH, ticker);
        }
        answer(
                () -> Json.object(
                        "best",
                        advice.guess().toString(),
                        "remaining",
                        advice.remaining(),
                        "expected",
                        Json.rounded(advice.expected(), 4),
                        "exact",
                        advice.exact()),
                () -> List.of(Phrase.of(
                        "hint.mastermind",
                        MastermindPhrases.headline(advice),
                        MastermindPhrases.remaining(advice.remaining()),
                        MastermindPhrases.promise(advice))));
    }
}
