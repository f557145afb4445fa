package tilepeg.app.desktop.games.mastermind.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.charts.SkillBars;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.VerdictView;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.board.PegBoard;
import tilepeg.app.desktop.games.mastermind.board.Spotlight;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.mastermind.words.MastermindReport;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.deduction.Contradiction;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** A reviewed guess among all the rows of its game, the codes that were left, and how it and the best guess sort them. */
public final class GuessVerdictView extends Region implements VerdictView<Mastermind, Code, MastermindReport> {
    private static final int FEWEST_ROWS = 4;
    private static final double LEAST_WIDTH = 400;

    private final MastermindTutor tutor;
    private final PegBoard board = new PegBoard();
    private final VBox detail = Nodes.styled(new VBox(), "guess-detail");

    private final SkillBars skills = new SkillBars();

    public GuessVerdictView(MastermindTutor tutor) {
        this.tutor = tutor;
        getChildren().add(board);
        Fxml.style(detail, GuessVerdictView.class, "coach.css");
    }

    @Override
    public MastermindTutor coach() {
        return tutor;
    }

    @Override
    public Node board() {
        return this;
    }

    @Override
    public Node detail() {
        return detail;
    }

    @Override
    public List<Node> cards() {
        return List.of(Nodes.styled(new VBox(Nodes.label(Words.of("skills.title"), "heading"), skills), "card"));
    }

    @Override
    public double panelShare() {
        return 0.56;
    }

    @Override
    public void onPick(IntConsumer listener) {
        board.setOnRowPicked(event -> listener.accept(event.picked() + 1));
    }

    @Override
    public void show(History<Mastermind, Code> game, MastermindReport report, int page) {
        GuessVerdict verdict = report.verdict(page);
        board.setRowsShown(Math.max(FEWEST_ROWS, game.cursor()));
        BoardState state = BoardState.of(game.position()).withChosenRow(page - 1);
        List<Integer> against =
                verdict.contradiction().map(Contradiction::row).stream().toList();
        BoardState marked = report.moments().contains(page)
                ? state.withClashes(against)
                : state.withSpotlight(Spotlight.on(against));
        board.setState(marked);
        detail.getChildren().clear();
        if (!report.chain(page).isEmpty()) {
            StepList steps = new StepList(step -> board.setState(
                    step.map(Spotlight::on).map(state::withSpotlight).orElse(marked)));
            report.chain(page).forEach(step -> steps.add(step, false));
            add(Phrase.of("mastermind.chain"), steps);
        }
        if (!verdict.before().few().isEmpty()) {
            add(Phrase.of("mastermind.few", verdict.before().remaining()), new OutlookView(verdict.before()));
        }
        if (verdict.before().remaining() > 1) {
            int mostCodes =
                    Math.max(verdict.split().largest(), verdict.bestSplit().largest());
            add(
                    Phrase.of(
                            "mastermind.split.played",
                            verdict.played(),
                            verdict.split().largest()),
                    new SplitChart(
                            verdict.split(),
                            Optional.of(game.position().clues().get(page - 1).feedback()),
                            mostCodes));
            if (!verdict.best().equals(verdict.played())) {
                add(
                        report.better(page)
                                .orElse(Phrase.of(
                                        verdict.bestSplit().largest()
                                                        > verdict.split().largest()
                                                ? "mastermind.split.best.sooner"
                                                : "mastermind.split.best",
                                        verdict.best(),
                                        verdict.bestSplit().largest())),
                        new SplitChart(verdict.bestSplit(), Optional.empty(), mostCodes));
            }
            detail.getChildren().add(PegProse.of(Words.of("mastermind.split.key"), "caption"));
        }
        report.profile().ifPresent(skills::show);
    }

    private void add(Phrase caption, Node picture) {
        detail.getChildren().add(Nodes.styled(new VBox(PegProse.of(PegWords.of(caption), "muted"), picture), "field"));
    }

    @Override
    protected double computeMaxHeight(double width) {
        return board.maxHeight(width);
    }

    @Override
    protected void layoutChildren() {
        double width = Math.min(getWidth(), Math.max(LEAST_WIDTH, board.maxWidth(getHeight())));
        board.resizeRelocate(Math.floor((getWidth() - width) / 2), 0, width, getHeight());
    }
}
