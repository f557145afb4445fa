package tilepeg.app.desktop.library;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.review.ReviewScreen;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.ActionBar;
import tilepeg.app.desktop.shell.Banner;
import tilepeg.app.desktop.shell.Choice;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Library;
import tilepeg.engine.game.Position;

/** The controller of the library screen. */
public final class LibraryScreen implements Screen {
    private final Shell shell;
    private final FilePicker files;
    private final LibraryModel model;
    private final List<Action> actions = new ArrayList<>();
    private final Parent view;

    @FXML
    private VBox filters;

    @FXML
    private ListView<LibraryModel.Item> list;

    @FXML
    private Banner banner;

    @FXML
    private ActionBar gameBar;

    @FXML
    private ActionBar fileBar;

    public LibraryScreen(Shell shell, Library library, List<DesktopGame<?, ?>> games, FilePicker files) {
        this.shell = shell;
        this.files = files;
        model = new LibraryModel(library.catalogue(), games);
        view = Fxml.load(this, "library.fxml", Parent.class);
        addFilters(games);
        addActions();
        list.setItems(model.items());
        list.setCellFactory(unused -> new GameCell(this::watch));
        banner.bind(model.message());
    }

    private void addFilters(List<DesktopGame<?, ?>> games) {
        List<List<DesktopGame<?, ?>>> options = new ArrayList<>(List.of(games));
        games.forEach(game -> options.add(List.of(game)));
        Choice<List<DesktopGame<?, ?>>> game = new Choice<>(
                "Game",
                options,
                some -> some.size() > 1 ? "All games" : some.get(0).title(),
                games);
        model.shownGames().bind(game.valueProperty());
        Choice<?> result = Choice.of("Result", model.result());
        Choice<?> order = Choice.of("Order", model.order());
        HBox.setHgrow(result, Priority.ALWAYS);
        HBox.setHgrow(order, Priority.ALWAYS);
        filters.getChildren().addAll(game, Nodes.styled(new HBox(result, order), "figures"));
        Stream.of(game, result, order)
                .forEach(filter -> filter.valueProperty().addListener((observed, old, now) -> select(0)));
    }

    private void addActions() {
        ReadOnlyObjectProperty<LibraryModel.Item> selected =
                list.getSelectionModel().selectedItemProperty();
        BooleanExpression any = selected.isNotNull();
        BooleanExpression playable = BooleanExpression.booleanExpression(
                selected.map(item -> item.game().canContinue(item.entry())));
        offer(gameBar, new Action("Watch", Feather.FILM, "Enter", this::watch).onlyWhen(any));
        BooleanExpression reviewable = BooleanExpression.booleanExpression(
                selected.map(item -> item.entry().moves() > 0));
        offer(gameBar, new Action("Review", Feather.ACTIVITY, "Ctrl+E", this::review).onlyWhen(reviewable));
        offer(gameBar, new Action("Continue", Feather.PLAY, "C", this::resume).onlyWhen(playable));
        offer(fileBar, new Action("Import", Feather.DOWNLOAD, "Ctrl+O", this::importGame));
        offer(fileBar, new Action("Export", Feather.UPLOAD, "Ctrl+S", this::export).onlyWhen(any));
        offer(fileBar, new Action("Delete", Feather.TRASH_2, "Delete", this::delete).onlyWhen(any));
        Action undo = new Action("Undo", Feather.CORNER_UP_LEFT, "Ctrl+Z", () -> model.undoDelete(this::selectGame))
                .onlyWhen(model.canUndo());
        banner.offer(undo);
        actions.add(undo);
    }

    private void offer(ActionBar bar, Action action) {
        bar.add(action);
        actions.add(action);
    }

    @Override
    public String title() {
        return "Library";
    }

    @Override
    public Parent view() {
        return view;
    }

    @Override
    public List<Action> actions() {
        return actions;
    }

    @Override
    public void focus() {
        list.requestFocus();
    }

    @Override
    public void shown() {
        long before =
                list.getSelectionModel().isEmpty() ? 0 : selected().entry().id();
        model.reload();
        selectGame(before);
    }

    @Override
    public void hidden() {
        model.purge();
    }

    private LibraryModel.Item selected() {
        return list.getSelectionModel().getSelectedItem();
    }

    private void selectGame(long id) {
        int index = IntStream.range(0, model.items().size())
                .filter(at -> model.items().get(at).entry().id() == id)
                .findFirst()
                .orElse(0);
        select(index);
        list.scrollTo(Math.max(0, index - 1));
    }

    private void select(int index) {
        list.getSelectionModel().clearAndSelect(Math.min(index, model.items().size() - 1));
    }

    private void watch() {
        model.attempt(() -> shell.open(replay(selected().game(), selected().entry())));
    }

    private <P extends Position<P, M>, M> Screen replay(DesktopGame<P, M> game, Entry entry) {
        return new ReplayScreen<>(game, model.load(game, entry).history());
    }

    private void review() {
        model.attempt(() -> shell.open(review(selected().game(), selected().entry())));
    }

    private <P extends Position<P, M>, M> Screen review(DesktopGame<P, M> game, Entry entry) {
        return new ReviewScreen<>(shell, game, model.load(game, entry).history(), OptionalLong.of(entry.id()));
    }

    private void resume() {
        LibraryModel.Item item = selected();
        model.attempt(() -> {
            item.game().play().resume(item.entry().id());
            item.game().enter();
        });
    }

    private void delete() {
        int index = list.getSelectionModel().getSelectedIndex();
        model.delete(selected());
        select(index);
    }

    private void importGame() {
        files.toOpen().ifPresent(file -> model.importFrom(file, this::selectGame));
    }

    private void export() {
        LibraryModel.Item item = selected();
        files.toSave(item.entry().game() + "-" + item.entry().id() + ".json")
                .ifPresent(file -> model.exportTo(file, item));
    }
}
