package tilepeg.app.desktop.screens.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.fxml.FXML;
import javafx.scene.control.ListView;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Banner;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Scroller;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.desktop.input.FilePicker;
import tilepeg.app.desktop.screens.replay.ReplayScreen;
import tilepeg.app.desktop.screens.review.ReviewScreen;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.input.Action;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.definition.ForeignFormats;
import tilepeg.app.session.definition.Status;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of the library screen. */
public final class LibraryScreen extends Screen {

    private static final Action WATCH = Action.of("watch", "Enter");
    private static final Action CONTINUE = Action.of("continue", "C");
    private static final Action IMPORT = Action.of("import", "Ctrl+O");
    private static final Action EXPORT = Action.of("export", "Ctrl+S");
    private static final Action EXPORT_AS_REPLAY = Action.of("export-as-a-replay", "Ctrl+R");
    private static final Action DELETE = Action.of("delete", "Delete");

    private final Shell shell;
    private final List<DesktopGame<?, ?>> games;
    private final LibraryModel model;
    private final BoundAction watch;
    private final Preview preview;

    /** A replay or a review lies over the list, so a deletion can still be undone on the way back. */
    private boolean lookingAtAGame;

    @FXML
    private ListView<Long> list;

    @FXML
    private Banner banner;

    @FXML
    private ActionButton review;

    @FXML
    private ActionButton resume;

    public LibraryScreen(Shell shell, LibraryAccess library, List<DesktopGame<?, ?>> games, FilePicker files) {
        super(WindowActions.LIBRARY.label(), "library.fxml");
        this.shell = shell;
        preview = new Preview(shell.preferences().pace());
        this.games = games;
        model = new LibraryModel(library, DesktopGame.models(games));
        watch = onSelected(WATCH, Feather.FILM, item -> true, item -> watch(gameOf(item), item));
        offer(
                watch,
                onSelected(
                        WindowActions.REVIEW,
                        Feather.ACTIVITY,
                        ItemModel::canReview,
                        item -> review(gameOf(item), item.id())),
                onSelected(
                        CONTINUE,
                        Feather.PLAY,
                        ItemModel::canContinue,
                        item -> item.game().resume(item.id(), gameOf(item)::show, model::refuse)),
                onSelected(DELETE, Feather.TRASH_2, item -> true, model::delete),
                new BoundAction(SessionActions.UNDO, Feather.ROTATE_CCW, model::undoDelete).onlyWhen(model.canUndo()));
        offerAsButton(new BoundAction(
                WindowActions.HOME.sharingKeys("play-a-game"), Feather.PLAY, shell.navigator()::goHome));
        offerInMenu(
                new BoundAction(
                        IMPORT,
                        Feather.DOWNLOAD,
                        () -> files.toOpen(FilePicker.Kind.GAME).map(List::of).ifPresent(model::importFrom)),
                new BoundAction(
                        WindowActions.PASTE_A_GAME, Feather.CLIPBOARD, () -> model.importPasted(Clipboards.text())),
                onSelected(
                        EXPORT,
                        Feather.UPLOAD,
                        item -> true,
                        item -> files.toSave(FilePicker.Kind.GAME, item.fileName("json"))
                                .ifPresent(file -> model.exportTo(file, item, Optional.empty()))),
                onSelected(
                        EXPORT_AS_REPLAY,
                        Feather.UPLOAD,
                        item -> replayFormat(item).isPresent(),
                        item -> replayFormat(item)
                                .ifPresent(format -> files.toSave(
                                                FilePicker.Kind.REPLAY, item.fileName(format.extension()))
                                        .ifPresent(file -> model.exportTo(file, item, Optional.of(format.name()))))),
                onSelected(
                        WindowActions.CHALLENGE,
                        Feather.SHARE_2,
                        item -> true,
                        item -> challenge(gameOf(item), item.id())));
        offer(
                new BoundAction(WindowActions.PLAY_BACK, Feather.PLAY, preview::play).onlyWhen(preview.canPlay()),
                new BoundAction(WindowActions.PLAY_BACK.sharingKeys("pause"), Feather.PAUSE, preview::pause)
                        .onlyWhen(preview.playing()));
        expose("model", model);
        expose("preview", preview);
    }

    public void importFrom(List<Path> files) {
        model.importFrom(files);
    }

    @FXML
    private void initialize() {
        preview.addButtons(offered(WindowActions.PLAY_BACK.id()), offered("pause"));
        Nodes.showWhen(banner, model.getMessage().isNotEqualTo(Message.NONE));
        Fxml.style(list, Scroller.class, "scrolling.css");
        model.selected().subscribe(this::showPreview);
        model.selected().subscribe(this::reviewAhead);
        model.selected()
                .map(item ->
                        item.filter(game -> game.status() == Status.PLAYING).isPresent())
                .subscribe(unfinished -> {
                    resume.setText(Words.of(unfinished ? CONTINUE.label() : Phrase.of("library.reopen")));
                    (unfinished ? review : resume).getStyleClass().remove("primary");
                    (unfinished ? resume : review).getStyleClass().add("primary");
                });
        preview.visibleProperty().subscribe(this::showPreview);
        list.setCellFactory(unused -> new GameCell(model.getItems(), this::gameOf, watch.effect()));
        list.getSelectionModel().selectedIndexProperty().subscribe(index -> model.select(index.intValue()));
        model.onReveal(index -> {
            list.getSelectionModel().clearAndSelect(index);
            list.scrollTo(Math.max(0, index - 1));
        });
    }

    @Override
    protected void focus() {
        list.requestFocus();
    }

    @Override
    protected void shown() {
        lookingAtAGame = false;
        model.reload();
    }

    @Override
    protected void hidden() {
        if (!lookingAtAGame) {
            model.purge();
        }
        preview.clear();
        reviewAhead(Optional.empty());
    }

    private BoundAction onSelected(Action action, Ikon icon, Predicate<ItemModel> fits, Consumer<ItemModel> effect) {
        return new BoundAction(action, icon, () -> model.selected().getValue().ifPresent(effect))
                .onlyWhen(model.selected().map(item -> item.filter(fits).isPresent()));
    }

    private static Optional<? extends ForeignFormats.Export<?, ?>> replayFormat(ItemModel item) {
        return item.game().definition().foreignFormats().exports().stream().findFirst();
    }

    private void reviewAhead(Optional<ItemModel> selected) {
        games.forEach(game -> game.model().reviewAhead().cancel());
        selected.filter(ItemModel::canReview)
                .ifPresent(item -> item.game().reviewAhead().start(item.id()));
    }

    private void showPreview() {
        model.selected()
                .getValue()
                .filter(item -> preview.isVisible() && item.hasPicture())
                .ifPresentOrElse(item -> preview.show(gameOf(item), item.id()), preview::clear);
    }

    private DesktopGame<?, ?> gameOf(ItemModel item) {
        return DesktopGame.of(games, item.game());
    }

    private <P extends Position<P, M>, M> void challenge(DesktopGame<P, M> game, long id) {
        game.model().load(id, game::copyChallenge, model::refuse);
    }

    private <P extends Position<P, M>, M> void watch(DesktopGame<P, M> game, ItemModel item) {
        BoundAction toReview = new BoundAction(WindowActions.REVIEW, Feather.ACTIVITY, () -> review(game, item.id()))
                .onlyWhen(new Live<>(item.canReview()));
        game.model()
                .load(item.id(), stored -> lookAt(new ReplayScreen<>(game, stored.history(), toReview)), model::refuse);
    }

    private <P extends Position<P, M>, M> void review(DesktopGame<P, M> game, long id) {
        game.model()
                .load(
                        id,
                        stored -> shell.askIfItMarks(
                                stored.examined().assisted() != stored.assisted(),
                                WindowActions.REVIEW,
                                () -> lookAt(ReviewScreen.ofStored(shell, game, stored, id))),
                        model::refuse);
    }

    private void lookAt(Screen game) {
        lookingAtAGame = true;
        shell.navigator().open(game);
    }
}
