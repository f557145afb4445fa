package tilepeg.app.cli.games.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tilepeg.app.cli.coach.Ticker;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.mastermind.words.AdvicePhrases;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.games.mastermind.words.PastedWords;
import tilepeg.app.games.mastermind.words.StepPhrases;
import tilepeg.app.json.Json;
import tilepeg.app.text.Messages;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.mastermind.Symbols;
import tilepeg.engine.mastermind.text.ClueReader;
import tilepeg.engine.mastermind.text.FoundClues;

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
        // Bad flags are refused before the first question is read.
        codes.rules(Rules.MOST_GUESSES);
        ClueReader reader = PastedWords.reader();
        MastermindTutor tutor = new MastermindTutor();
        Consumer<String> question = text -> {
            FoundClues found = codes.read(reader, text, Rules.MOST_GUESSES);
            advise(tutor.coach(found.rules()), found);
        };
        if (rows.equals(List.of("-"))) {
            answerEachLine(question);
        } else {
            question.accept(String.join(" ", rows));
        }
    }

    private void advise(MastermindCoach coach, FoundClues found) {
        if (explain) {
            ClueSheet.checkCount(found.clues());
        }
        Advice advice;
        try (Ticker ticker = new Ticker(environment(), "progress.searching")) {
            advice = coach.advise(found.clues(), MastermindCoach.Effort.THOROUGH, ticker);
        } catch (BadInputException clash) {
            throw new BadInputException(found.symbols().in(clash.reason()));
        }
        answer(
                () -> json(coach, found.clues(), advice, found.onPegs()),
                () -> lines(coach, found, advice).stream()
                        .map(found.symbols()::in)
                        .toList());
    }

    private Map<String, Object> json(MastermindCoach coach, List<Clue> clues, Advice advice, Symbols symbols) {
        Map<String, Object> json = Json.object("best", symbols.of(advice.guess()), "remaining", advice.remaining());
        json.put("expected", Json.rounded(advice.expected(), 4));
        json.put("exact", advice.exact());
        if (explain) {
            ProofJson proofs = new ProofJson(coach.rules(), symbols);
            json.put("facts", coach.deduce(clues).facts().stream().map(proofs::of));
            json.put("why", Messages.ENGLISH.of(symbols.in(AdvicePhrases.why(coach.explain(clues, advice)))));
            json.put("steps", coach.prover(clues).chain(Notes.NONE).stream().map(proofs::of));
        }
        json.put("clues", clues.stream().map(symbols::of));
        return json;
    }

    private List<Phrase> lines(MastermindCoach coach, FoundClues found, Advice advice) {
        List<Clue> clues = found.clues();
        Phrase best = Phrase.of(
                "hint.mastermind",
                MastermindPhrases.headline(advice),
                MastermindPhrases.remaining(advice.remaining()),
                MastermindPhrases.promise(advice));
        List<Phrase> lines = new ArrayList<>(List.of(clues.isEmpty() ? best : Phrase.of("hint.read", best, found)));
        if (explain && advice.remaining() > 1) {
            lines.add(Phrase.of("report.reason", AdvicePhrases.why(coach.explain(clues, advice))));
        }
        if (explain) {
            lines.addAll(
                    StepPhrases.numberedSteps("report.step", coach.prover(clues).chain(Notes.NONE)));
        }
        return lines;
    }
}
