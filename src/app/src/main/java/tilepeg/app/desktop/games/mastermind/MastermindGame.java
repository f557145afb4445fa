package tilepeg.app.desktop.games.mastermind;

import java.util.List;
import javafx.beans.property.Property;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.games.mastermind.analysis.ClueAnalysisModel;
import tilepeg.app.desktop.games.mastermind.analysis.ClueAnalysisScreen;
import tilepeg.app.desktop.games.mastermind.board.PegPicture;
import tilepeg.app.desktop.games.mastermind.board.PegStrip;
import tilepeg.app.desktop.games.mastermind.coach.GuessVerdictView;
import tilepeg.app.desktop.games.mastermind.coach.PegWords;
import tilepeg.app.desktop.games.mastermind.training.GuessDrillView;
import tilepeg.app.desktop.games.mastermind.training.PuzzleScreen;
import tilepeg.app.desktop.screens.BoardDisplay;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.DrillView;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.desktop.screens.Picture;
import tilepeg.app.desktop.screens.VerdictView;
import tilepeg.app.desktop.screens.analysis.AnalysisPlace;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.mastermind.MastermindReviewer;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** Mastermind, as the shared screens see it. */
public final class MastermindGame extends DesktopGame<Mastermind, Code> {
    private final MastermindReviewer reviewer = MastermindDefinition.GAME.newReviewer();
    private final GameModel<Mastermind, Code> model;
    private final Property<Boolean> checksRows;

    public MastermindGame(MainWindow window, LibraryAccess library, AnalysisPlace analysis) {
        super(window, analysis);
        checksRows = window.preferences().toggle("mastermind-check-rows");
        analysis.add(
                MastermindDefinition.GAME,
                () -> new ClueAnalysisScreen(analysis, new ClueAnalysisModel(reviewer, library.threads())));
        model = new GameModel<>(library, MastermindDefinition.GAME, reviewer, new MastermindResultsModel());
    }

    @Override
    public GameModel<Mastermind, Code> model() {
        return model;
    }

    @Override
    public Ikon icon() {
        return Feather.MORE_HORIZONTAL;
    }

    @Override
    public Mastermind sample() {
        Rules rules = Rules.CLASSIC;
        return Mastermind.start(0, rules, rules.parse("6534"))
                .after(rules.parse("1123"))
                .after(rules.parse("4456"))
                .after(rules.parse("2546"));
    }

    @Override
    public Picture<Mastermind> newPicture() {
        PegPicture picture = new PegPicture();
        return new Picture<>(picture, picture::show);
    }

    @Override
    public VerdictView<Mastermind, Code> newVerdictView() {
        return new GuessVerdictView();
    }

    @Override
    public String words(Phrase phrase) {
        return PegWords.of(phrase);
    }

    @Override
    public Node paint(String digits) {
        return new PegStrip(digits);
    }

    @Override
    public DrillView newDrillView() {
        return new GuessDrillView();
    }

    @Override
    public List<Node> newExercises() {
        return PuzzleScreen.offer(this, reviewer);
    }

    @Override
    public BoardDisplay<Mastermind, Code> newDisplay() {
        return new MastermindDisplay();
    }

    @Override
    protected Screen newScreen(GameModel<Mastermind, Code> source) {
        PreferencesModel preferences = window().preferences();
        Lazy<Screen> maker = new Lazy<>(() -> new MakerScreen(
                window().sheet(),
                new MakerModel(
                        reviewer,
                        model.threads(),
                        preferences.pace(),
                        source.session().position().rules())));
        return new MastermindScreen(
                this,
                source,
                new MastermindModel(source, reviewer, checksRows),
                () -> window().navigator().open(maker.get()));
    }
}
