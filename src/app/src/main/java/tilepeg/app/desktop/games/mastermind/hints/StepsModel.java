package tilepeg.app.desktop.games.mastermind.hints;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.mastermind.board.Spotlight;
import tilepeg.app.desktop.games.mastermind.notes.NotesModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.mastermind.words.ClaimPhrases;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.games.mastermind.words.StepPhrases;
import tilepeg.app.input.Key;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.deduction.Outlook;
import tilepeg.coach.mastermind.proof.Claim;
import tilepeg.coach.mastermind.proof.Doubt;
import tilepeg.coach.mastermind.proof.Prover;
import tilepeg.coach.mastermind.proof.Step;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Notes;

/** Leads a player along a chain of steps from their own notes. Each step is first pointed at, and then told. */
public final class StepsModel {
    private static final int MOST_DOUBTS_TOLD = 3;

    /** What the card is at. */
    enum Stage {
        CLOSED,
        THINKING,
        DOUBTING,
        POINTING,
        TOLD,
        /** No step is left. */
        ENDED,
        /** It says something that is no step, such as the best guess. */
        ASIDE
    }

    /** The chain that starts from some notes. */
    private record Plan(Notes from, List<Step> steps) {
        Plan rest() {
            return new Plan(Claim.noted(steps.get(0).facts(), from), steps.subList(1, steps.size()));
        }
    }

    private record Findings(List<Doubt> doubts, Plan plan, Outlook outlook) {}

    private final MastermindTutor tutor;
    private final LatestTask worker;
    private final Supplier<ClueSheet> sheet;
    private final NotesModel notes;
    private final Runnable changed;
    private final Live<Optional<Hint>> shown = new Live<>(Optional.empty());
    private final Live<Stage> stage = new Live<>(Stage.CLOSED);
    private final List<Step> told = new ArrayList<>();

    /** Each is told once, so that a player who keeps a hunch in the notes can go on. */
    private final Set<Claim> pardoned = new HashSet<>();

    private Optional<Plan> plan = Optional.empty();
    private List<Claim> doubted = List.of();
    private Spotlight spotlight = Spotlight.NONE;
    private Optional<Step> hovered = Optional.empty();
    private Runnable helped = () -> {};
    private Optional<Runnable> beyond = Optional.empty();
    private boolean isWalking;

    /** How often it was asked again while it thought. */
    private int owed;

    public StepsModel(
            MastermindTutor tutor, Threads threads, Supplier<ClueSheet> sheet, NotesModel notes, Runnable changed) {
        this.tutor = tutor;
        this.sheet = sheet;
        this.notes = notes;
        this.changed = changed;
        worker = new LatestTask(threads);
    }

    public ObservableValue<Optional<Hint>> shown() {
        return shown;
    }

    public ObservableValue<Boolean> isOpen() {
        return stage.map(now -> now != Stage.CLOSED);
    }

    /** Hears of each new step that is asked for. */
    public void onHelp(Runnable listener) {
        helped = listener;
    }

    /** What comes after the last step. */
    void goOnWith(Runnable further) {
        beyond = Optional.of(further);
    }

    public Spotlight spotlight() {
        return stage.get() == Stage.CLOSED
                ? Spotlight.NONE
                : hovered.map(Spotlight::on).orElse(spotlight).withNotes(unnoted(), doubted);
    }

    /** Goes one stage further. */
    public void ask() {
        switch (stage.get()) {
            case THINKING -> owed++;
            case POINTING -> tell();
            case ENDED -> beyond.ifPresent(Runnable::run);
            default -> think();
        }
    }

    /** Starts anew, and from now on tells each step at once and notes the one before. */
    public void walk() {
        clear();
        isWalking = true;
        ask();
    }

    /** Puts the card away. The next hint goes on from the steps that were told. */
    public void close() {
        worker.cancel();
        owed = 0;
        show(Stage.CLOSED, Optional.empty(), Spotlight.NONE, List.of());
    }

    /** Forgets everything, since the rows have changed. */
    public void clear() {
        told.clear();
        pardoned.clear();
        plan = Optional.empty();
        isWalking = false;
        close();
    }

    /** False unless the card is open and the key closes it. */
    public boolean press(Key key) {
        boolean closes = stage.get() != Stage.CLOSED && key.equals(Key.ESC);
        if (closes) {
            close();
        }
        return closes;
    }

    void say(Hint.Remark remark, List<Integer> rows) {
        worker.cancel();
        show(Stage.ASIDE, Optional.of(remark), Spotlight.on(rows), List.of());
    }

    ObservableValue<Boolean> isAt(Stage wanted) {
        return stage.map(now -> now == wanted);
    }

    ObservableValue<Boolean> hasNextStep() {
        return stage.map(now -> switch (now) {
            case CLOSED, POINTING -> false;
            case ENDED -> beyond.isPresent();
            case ASIDE -> plan.filter(rest -> rest.steps.isEmpty()).isEmpty();
            default -> true;
        });
    }

    void noteIt() {
        notes.set(Claim.noted(unnoted(), notes.get()));
    }

    void eraseDoubts() {
        notes.set(Claim.erased(doubted, notes.get()));
        think();
    }

    /** Lights another step than the one in hand, or none. */
    void hover(Optional<Step> step) {
        if (!step.equals(hovered)) {
            hovered = step;
            changed.run();
        }
    }

    private List<Claim> toldFacts() {
        return told.stream().flatMap(step -> step.facts().stream()).toList();
    }

    private List<Claim> unnoted() {
        Notes own = notes.get();
        return toldFacts().stream().filter(fact -> !fact.isNotedIn(own)).toList();
    }

    private void think() {
        if (isWalking) {
            noteIt();
        } else {
            helped.run();
        }
        ClueSheet asked = sheet.get();
        Notes own = notes.get();
        List<Claim> facts = toldFacts();
        Optional<Plan> earlier = plan;
        show(
                Stage.THINKING,
                Optional.of(new Hint.Remark(Phrase.of("action.hint"), Phrase.of("coach.thinking"))),
                Spotlight.NONE,
                List.of());
        worker.run(
                () -> {
                    MastermindCoach coach = tutor.coach(asked.rules());
                    Prover prover = coach.prover(asked.clues());
                    List<Doubt> doubts = prover.doubts(own);
                    Notes known = Claim.noted(
                            facts, Claim.erased(doubts.stream().map(Doubt::note).toList(), own));
                    return new Findings(
                            doubts,
                            earlier.filter(same -> same.from.equals(known))
                                    .orElseGet(() -> new Plan(known, prover.chain(known))),
                            coach.outlook(asked.clues()));
                },
                this::present);
    }

    private void present(Findings found) {
        plan = Optional.of(found.plan);
        List<Doubt> fresh = found.doubts.stream()
                .filter(doubt -> !pardoned.contains(doubt.note()))
                .toList();
        if (!fresh.isEmpty()) {
            doubt(fresh);
        } else if (found.plan.steps.isEmpty()) {
            show(Stage.ENDED, Optional.of(ending(found.outlook)), Spotlight.NONE, List.of());
        } else if (isWalking) {
            tell();
        } else {
            Step next = found.plan.steps.get(0);
            show(
                    Stage.POINTING,
                    Optional.of(new Hint.Remark(
                            StepPhrases.pointer(next), StepPhrases.question(next), true, Optional.empty())),
                    Spotlight.on(next.rows()),
                    List.of());
        }
        int asks = owed;
        owed = 0;
        IntStream.range(0, asks).forEach(again -> ask());
    }

    /** The wrong notes if there are any, and otherwise those that are not proved. */
    private void doubt(List<Doubt> doubts) {
        boolean areWrong = doubts.get(0).isWrong();
        List<Claim> faulty = doubts.stream()
                .filter(doubt -> doubt.isWrong() == areWrong)
                .map(Doubt::note)
                .toList();
        pardoned.addAll(faulty);
        Phrase text = faulty.stream()
                .limit(MOST_DOUBTS_TOLD)
                .map(ClaimPhrases::noted)
                .reduce(Phrase::then)
                .orElseThrow()
                .then(Phrase.of(areWrong ? "hint.wrong.why" : "hint.unproved.why"));
        show(
                Stage.DOUBTING,
                Optional.of(new Hint.Remark(Phrase.of(areWrong ? "hint.wrong" : "hint.unproved", faulty.size()), text)),
                Spotlight.NONE,
                faulty);
    }

    private void tell() {
        Step step = plan.orElseThrow().steps.get(0);
        told.add(step);
        plan = plan.map(Plan::rest);
        show(Stage.TOLD, Optional.empty(), Spotlight.on(step), List.of());
    }

    private Hint.Remark ending(Outlook outlook) {
        if (sheet.get().clues().isEmpty()) {
            return new Hint.Remark(Phrase.of("hint.opening"), Phrase.of("hint.opening.why"));
        }
        return outlook.remaining() == 1
                ? new Hint.Remark(
                        Phrase.of("hint.solved"),
                        Phrase.of("hint.solved.why", outlook.few().get(0)))
                : new Hint.Remark(
                        MastermindPhrases.remaining(outlook.remaining()),
                        Phrase.of("hint.no-step"),
                        false,
                        Optional.of(outlook));
    }

    private void show(Stage now, Optional<Hint.Remark> remark, Spotlight lit, List<Claim> faulty) {
        spotlight = lit;
        doubted = faulty;
        hovered = Optional.empty();
        stage.set(now);
        shown.set(now == Stage.CLOSED ? Optional.empty() : Optional.of(new Hint(List.copyOf(told), remark)));
        changed.run();
    }
}
