package tilepeg.app.desktop.games.mastermind.coach;

import java.util.List;
import java.util.Optional;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.mastermind.RowEditor;
import tilepeg.app.games.mastermind.words.AdvicePhrases;
import tilepeg.app.games.mastermind.words.DeductionPhrases;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.session.Command;
import tilepeg.app.session.Session;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.GuessAdvice;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.deduction.Deduction;
import tilepeg.coach.mastermind.deduction.Outlook;
import tilepeg.coach.mastermind.deduction.UnusedFact;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/** A hint in three steps: a fact, what the clues leave open, and the best guess, placed in the row. */
public final class HintModel {
    private static final int FACT = 1;
    private static final int OUTLOOK = 2;
    private static final int GUESS = 3;

    private record Findings(Optional<Deduction> fact, Outlook outlook) {}

    private final Session<Mastermind, Code> session;
    private final MastermindTutor tutor;
    private final RowEditor row;
    private final Runnable changed;
    private final LatestTask worker;
    private int step;
    private boolean marked;
    private Optional<Findings> findings = Optional.empty();
    private Optional<GuessAdvice> advice = Optional.empty();

    public HintModel(GameModel<Mastermind, Code> game, MastermindTutor tutor, RowEditor row, Runnable changed) {
        this.tutor = tutor;
        this.row = row;
        this.changed = changed;
        session = game.session();
        worker = new LatestTask(game.threads());
    }

    /** Goes one step further. The search for the guess starts with the first, so that the third rarely waits. */
    public void ask() {
        marked = session.helpWouldMark();
        session.send(new Command.TakeHelp<>());
        step = Math.min(GUESS, step + 1);
        if (step == FACT) {
            Rules rules = session.position().rules();
            List<Clue> clues = session.position().clues();
            Draft draft = row.draft();
            Notes notes = Notes.parse(session.game().notes());
            worker.run(
                    () -> {
                        MastermindCoach coach = tutor.coach(rules);
                        return new Findings(
                                UnusedFact.among(coach.deduce(clues).lessons(), clues, draft, notes),
                                coach.outlook(clues));
                    },
                    found -> {
                        findings = Optional.of(found);
                        changed.run();
                        findGuess(tutor.coach(rules), clues);
                    });
        }
        placeIfAsked();
    }

    /** Whether there is a step to go on to. */
    public boolean hasMore() {
        return step > 0 && step < GUESS;
    }

    /** Forgets the hint. */
    public void clear() {
        worker.cancel();
        step = 0;
        findings = Optional.empty();
        advice = Optional.empty();
    }

    /** Whether the player has been told that a colour cannot be in a hole. */
    public boolean rulesOut(int hole, int colour) {
        return findings.map(found -> found.outlook.colours())
                .filter(colours -> step >= OUTLOOK
                        && hole < colours.size()
                        && !colours.get(hole).contains(colour))
                .isPresent();
    }

    /** The rows that the step in view is about. */
    public List<Integer> litRows() {
        if (step == GUESS) {
            return advice.stream()
                    .flatMap(best -> best.ruledOutBy().stream().boxed())
                    .toList();
        }
        return findings.filter(found -> step == FACT)
                .flatMap(Findings::fact)
                .map(Deduction::rows)
                .orElse(List.of());
    }

    public Optional<HintStep> shown() {
        if (step == 0) {
            return Optional.empty();
        }
        Optional<HintStep> ready = switch (step) {
            case FACT -> findings.map(found -> found.fact.map(this::of).orElseGet(this::noFact));
            case OUTLOOK ->
                findings.map(found -> new HintStep(
                        Words.of(MastermindPhrases.remaining(found.outlook.remaining())),
                        Words.of("mastermind.step.palette"),
                        note(),
                        Optional.of(found.outlook)));
            default -> advice.map(best -> worded(MastermindPhrases.headline(best.advice()), AdvicePhrases.why(best)));
        };
        return ready.or(() -> Optional.of(
                new HintStep(Words.of("action.hint"), Words.of("coach.thinking"), note(), Optional.empty())));
    }

    /** Whether the row holds the coach's guess, which may well be a code that the clues rule out. */
    public boolean isInRow() {
        return step == GUESS
                && advice.isPresent()
                && advice.map(best -> best.advice().guess()).equals(row.draft().code());
    }

    private void findGuess(MastermindCoach coach, List<Clue> clues) {
        worker.run(() -> coach.explain(clues, coach.adviseToWin(clues)), best -> {
            advice = Optional.of(best);
            placeIfAsked();
        });
    }

    private HintStep of(Deduction fact) {
        return worded(DeductionPhrases.onRows("mastermind.step.fact", fact.rows()), DeductionPhrases.of(fact));
    }

    private HintStep noFact() {
        return session.position().clues().isEmpty()
                ? worded(Phrase.of("mastermind.step.opening"), Phrase.of("mastermind.step.opening.why"))
                : worded(Phrase.of("mastermind.step.no-fact"), Phrase.of("mastermind.step.no-fact.why"));
    }

    private HintStep worded(Phrase title, Phrase text) {
        return new HintStep(PegWords.of(title), PegWords.of(text), note(), Optional.empty());
    }

    private String note() {
        String which = Words.of("mastermind.step", step);
        return marked ? Words.of("spaced", which, Phrase.of("coach.assisted")) : which;
    }

    private void placeIfAsked() {
        if (step == GUESS) {
            advice.ifPresent(best -> row.fill(best.advice().guess()));
        }
        changed.run();
    }
}
