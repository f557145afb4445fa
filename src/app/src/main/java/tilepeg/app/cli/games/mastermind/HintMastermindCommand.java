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
import tilepeg.app.games.mastermind.words.DeductionPhrases;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.json.Json;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.deduction.Claim;
import tilepeg.coach.mastermind.deduction.Deduction;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueReader;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Colours;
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
        List<Deduction> facts = explain ? coach.deduce(clues).facts() : List.of();
        Advice advice;
        try (Ticker ticker = new Ticker(environment(), "progress.searching")) {
            advice = coach.advise(clues, MastermindCoach.Effort.THOROUGH, ticker);
        }
        answer(() -> json(coach, clues, advice, facts), () -> lines(coach, clues, advice, facts));
    }

    private Map<String, Object> json(MastermindCoach coach, List<Clue> clues, Advice advice, List<Deduction> facts) {
        Map<String, Object> json = Json.object("best", advice.guess().toString(), "remaining", advice.remaining());
        json.put("expected", Json.rounded(advice.expected(), 4));
        json.put("exact", advice.exact());
        if (explain) {
            json.put("facts", facts.stream().map(HintMastermindCommand::json));
            json.put("why", Messages.ENGLISH.of(AdvicePhrases.why(coach.explain(clues, advice))));
        }
        return json;
    }

    private static Map<String, Object> json(Deduction fact) {
        Claim claim = fact.claim();
        String colour = String.valueOf(Code.digitOf(claim.colour()));
        Map<String, Object> json = Json.object("kind", Tokens.of(claim.kind()));
        json.putAll(
                claim.kind() == Claim.Kind.COUNT
                        ? Json.object("colour", colour, "least", claim.least(), "most", claim.most())
                        : Json.object("hole", claim.hole() + 1, "colour", colour));
        json.put("rows", fact.rows().stream().map(row -> row + 1));
        json.put("text", Messages.ENGLISH.of(DeductionPhrases.of(fact)));
        return json;
    }

    private List<Phrase> lines(MastermindCoach coach, List<Clue> clues, Advice advice, List<Deduction> facts) {
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of(
                "hint.mastermind",
                MastermindPhrases.headline(advice),
                MastermindPhrases.remaining(advice.remaining()),
                MastermindPhrases.promise(advice))));
        if (explain && advice.remaining() > 1) {
            lines.add(Phrase.of("report.reason", AdvicePhrases.why(coach.explain(clues, advice))));
        }
        DeductionPhrases.together(facts).forEach(fact -> lines.add(Phrase.of("report.reason", fact)));
        if (!facts.isEmpty()) {
            lines.add(Phrase.of("hint.mastermind.colours", Colours.legend(coach.rules())));
        }
        return lines;
    }
}
