package tilepeg.app.cli.games.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tilepeg.app.cli.coach.Ticker;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.games.mastermind.words.AdvicePhrases;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.games.mastermind.words.StepPhrases;
import tilepeg.app.json.Json;
import tilepeg.app.text.Messages;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.deduction.Deductions;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueReader;
import tilepeg.engine.mastermind.Colours;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/** {@code tilepeg hint mastermind}. */
@Command(name = "mastermind")
public final class HintMastermindCommand extends ReportCommand {

    @Mixin
    private CodeFlags codes = new CodeFlags();

    @Parameters(paramLabel = "GUESS=BLACK,WHITE", descriptionKey = "help.hint.mastermind.guess")
    private List<String> rows = new ArrayList<>();

    @Option(names = "--explain", descriptionKey = "help.hint.mastermind.explain")
    private boolean explain;

    @Override
    public void run() {
        MastermindCoach coach = new MastermindCoach(codes.rules(Rules.MOST_GUESSES));
        if (rows.equals(List.of("-"))) {
            answerEachLine(line -> advise(coach, line));
        } else {
            advise(coach, String.join(" ", rows));
        }
    }

    private void advise(MastermindCoach coach, String question) {
        List<Clue> clues = ClueReader.read(coach.rules(), question);
        if (explain) {
            Deductions.checkCount(clues);
        }
        Advice advice;
        try (Ticker ticker = new Ticker(environment(), "progress.searching")) {
            advice = coach.advise(clues, MastermindCoach.Effort.THOROUGH, ticker);
        }
        String digits = question.replaceAll("\\D", "");
        boolean hasNames =
                !clues.stream().allMatch(clue -> digits.contains(clue.guess().toString()));
        answer(() -> json(coach, clues, advice), () -> lines(coach, clues, advice, hasNames));
    }

    private Map<String, Object> json(MastermindCoach coach, List<Clue> clues, Advice advice) {
        Map<String, Object> json = Json.object("best", advice.guess().toString(), "remaining", advice.remaining());
        json.put("expected", Json.rounded(advice.expected(), 4));
        json.put("exact", advice.exact());
        if (explain) {
            ProofJson proofs = new ProofJson(coach.rules());
            json.put("facts", coach.deduce(clues).facts().stream().map(proofs::of));
            json.put("why", Messages.ENGLISH.of(AdvicePhrases.why(coach.explain(clues, advice))));
            json.put("steps", coach.prover(clues).chain(Notes.NONE).stream().map(proofs::of));
        }
        return json;
    }

    private List<Phrase> lines(MastermindCoach coach, List<Clue> clues, Advice advice, boolean needsLegend) {
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of(
                "hint.mastermind",
                MastermindPhrases.headline(advice),
                MastermindPhrases.remaining(advice.remaining()),
                MastermindPhrases.promise(advice))));
        if (explain && advice.remaining() > 1) {
            lines.add(Phrase.of("report.reason", AdvicePhrases.why(coach.explain(clues, advice))));
        }
        if (explain) {
            lines.addAll(StepPhrases.numberedSteps(coach.prover(clues).chain(Notes.NONE)));
        }
        if (explain && needsLegend) {
            lines.add(Phrase.of("hint.mastermind.colours", Colours.legend(coach.rules())));
        }
        return lines;
    }
}
