package tilepeg.app.desktop.games.mastermind;

import javafx.beans.property.Property;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.ExerciseBoard;
import tilepeg.app.desktop.games.GameBoard;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.mastermind.analysis.ClueAnalysisModel;
import tilepeg.app.desktop.games.mastermind.analysis.ClueAnalysisScreen;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.board.PegBoard;
import tilepeg.app.desktop.games.mastermind.board.PegPicture;
import tilepeg.app.desktop.games.mastermind.board.PegStrip;
import tilepeg.app.desktop.games.mastermind.coach.GuessVerdictView;
import tilepeg.app.desktop.games.mastermind.coach.PegWords;
import tilepeg.app.desktop.screens.analysis.AnalysisPlace;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.session.Session;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** Mastermind, as the shared screens see it. */
public final class MastermindGame extends DesktopGame<Mastermind, Code> {
    private final MastermindTutor tutor;
    private final Property<Boolean> checksRows;

    public MastermindGame(Shell shell, LibraryAccess library, AnalysisPlace analysis) {
        this(shell, library, analysis, new MastermindTutor());
    }

    private MastermindGame(Shell shell, LibraryAccess library, AnalysisPlace analysis, MastermindTutor tutor) {
        super(shell, analysis, new GameModel<>(library, tutor, new MastermindResultsModel()));

        this.tutor = tutor;
        checksRows = shell.preferences().toggle("mastermind-check-rows");
        analysis.add(
                MastermindDefinition.GAME,
                () -> new ClueAnalysisScreen(analysis, new ClueAnalysisModel(tutor, library.threads())));
    }

    @Override
    public Ikon icon() {
        return Feather.KEY;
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
    public GameBoard<Mastermind, Code> newBoard() {
        PegBoard board = new PegBoard();
        return new GameBoard<>(board, position -> board.setState(BoardState.of(position)));
    }

    @Override
    public GameBoard<Mastermind, Code> newPicture() {
        PegPicture picture = new PegPicture();
        return new GameBoard<>(picture, picture::show);
    }

    @Override
    public Phrase caption(Mastermind position) {
        return position.lastClue()
                .map(clue -> MastermindPhrases.feedback(clue.feedback()))
                .orElse(Phrase.of("mastermind.no-guess"));
    }

    @Override
    public long millisPerMove() {
        return 1100;
    }

    @Override
    public GuessVerdictView newVerdictView() {
        return new GuessVerdictView(tutor);
    }

    @Override
    public ExerciseBoard<Code> newExerciseBoard(Session<Mastermind, Code> session) {
        return new GuessExerciseBoard(session, tutor, model().threads());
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
    protected Screen newScreen(GameModel<Mastermind, Code> source) {
        Lazy<Screen> maker = new Lazy<>(() -> new MakerScreen(
                shell.sheet(),
                new MakerModel(
                        tutor,
                        source.threads(),
                        shell.preferences().pace(),
                        source.session().position().rules())));
        return new MastermindScreen(
                shell,
                this,
                source,
                new MastermindModel(source, tutor, checksRows),
                () -> shell.navigator().open(maker.get()));
    }
}
