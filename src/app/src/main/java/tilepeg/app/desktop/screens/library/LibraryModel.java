package tilepeg.app.desktop.screens.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.Catalogue;
import tilepeg.app.library.files.GameFile;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Status;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The stored games that pass the filters, and what can be done with them. What goes wrong becomes a message. */
public final class LibraryModel {
    /** Which results are listed. */
    public enum Result {
        ALL,
        UNFINISHED,
        WON,
        LOST;

        boolean admits(Status status) {
            return switch (this) {
                case ALL -> true;
                case UNFINISHED -> status == Status.PLAYING || status == Status.ABANDONED;
                case WON -> status == Status.WON;
                case LOST -> status == Status.LOST;
            };
        }
    }

    /** Which games come first. */
    public enum Order {
        NEWEST,
        BEST
    }

    private final LibraryAccess library;
    private final List<GameModel<?, ?>> allGames;
    private final Selection<List<GameModel<?, ?>>> games;
    private final Selection<Result> result = Selection.ofEnum("library.result", Result.ALL);
    private final Selection<Order> order = Selection.ofEnum("library.order", Order.NEWEST);
    private final ObservableList<ItemModel> items = FXCollections.observableArrayList();
    private final ObjectProperty<Optional<ItemModel>> selected = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableList<Long> deleted = FXCollections.observableArrayList();
    private final LatestTask files;
    private final ReadOnlyObjectWrapper<Message> message = new ReadOnlyObjectWrapper<>(Message.NONE);
    private IntConsumer reveal = index -> {};
    private List<Entry> entries = List.of();

    LibraryModel(LibraryAccess library, List<GameModel<?, ?>> allGames) {
        this.library = library;
        this.allGames = allGames;
        files = new LatestTask(library.threads());
        List<List<GameModel<?, ?>>> options = new ArrayList<>(List.of(allGames));
        allGames.forEach(game -> options.add(List.of(game)));
        games = new Selection<>(
                Phrase.of("choice.game"),
                options,
                some -> some.size() > 1
                        ? Phrase.of("library.all-games")
                        : some.get(0).definition().title(),
                allGames);
        Stream.of(games, result, order)
                .forEach(filter -> filter.valueProperty().subscribe((old, now) -> {
                    list();
                    show(0);
                }));
    }

    public Selection<List<GameModel<?, ?>>> getGames() {
        return games;
    }

    public Selection<Result> getResult() {
        return result;
    }

    public Selection<Order> getOrder() {
        return order;
    }

    public ObservableList<ItemModel> getItems() {
        return items;
    }

    public Message getMessage() {
        return message.get();
    }

    public ReadOnlyObjectProperty<Message> messageProperty() {
        return message.getReadOnlyProperty();
    }

    ObservableValue<Optional<ItemModel>> selected() {
        return selected;
    }

    ObservableValue<Boolean> canUndo() {
        return Bindings.isNotEmpty(deleted);
    }

    /** Tells the list which row to select and bring into view. */
    void onReveal(IntConsumer listener) {
        reveal = listener;
    }

    /** Notes the row that the player has selected, or none if the index is negative. */
    void select(int index) {
        selected.set(index < 0 || index >= items.size() ? Optional.empty() : Optional.of(items.get(index)));
    }

    /** Lists the games again, and stays on the selected one. */
    void reload() {
        long before = selected.get().map(ItemModel::id).orElse(0L);
        reload(() -> showGame(before));
    }

    void delete(ItemModel item) {
        int index = items.indexOf(item);
        change(catalogue -> catalogue.delete(item.id()), () -> {
            item.game().forget(item.id());
            deleted.add(item.id());
            reload(() -> show(index));
        });
    }

    /** Brings back the game that was deleted last. */
    void undoDelete() {
        Long id = deleted.get(deleted.size() - 1);
        change(catalogue -> catalogue.restore(id), () -> {
            deleted.remove(id);
            reload(() -> showGame(id));
        });
    }

    /** Ends the offer to undo. */
    void purge() {
        List.copyOf(deleted)
                .forEach(id -> library.tell(opened -> opened.catalogue().purge(id)));
        deleted.clear();
    }

    void importFrom(Path file) {
        List<GameDefinition<?, ?>> known = allGames.stream()
                .<GameDefinition<?, ?>>map(GameModel::definition)
                .toList();
        files.<GameFile<?, ?>>run(() -> GameFile.read(file, known), this::store, this::refuse);
    }

    void exportTo(Path file, ItemModel item) {
        library.await(
                opened -> {
                    opened.catalogue().load(item.game().definition(), item.id()).writeTo(file);
                    return Phrase.of("library.exported", file);
                },
                this::praise,
                this::refuse);
    }

    void refuse(Phrase reason) {
        message.set(Message.refusal(reason));
    }

    private void store(GameFile<?, ?> game) {
        library.ask(
                opened -> opened.catalogue().add(game),
                outcome -> reload(() -> {
                    showGame(outcome.id());
                    praise(outcome.inWords());
                }),
                this::refuse);
    }

    private void praise(Phrase done) {
        message.set(new Message(Message.Tone.GOOD, "", Words.sentence(done)));
    }

    private void change(Consumer<Catalogue> change, Runnable then) {
        library.await(
                opened -> {
                    change.accept(opened.catalogue());
                    return then;
                },
                Runnable::run,
                this::refuse);
    }

    private void reload(Runnable then) {
        library.await(
                opened -> opened.catalogue().entries(),
                fetched -> {
                    entries = fetched;
                    list();
                    then.run();
                },
                this::refuse);
    }

    private void showGame(long id) {
        show(IntStream.range(0, items.size())
                .filter(at -> items.get(at).id() == id)
                .findFirst()
                .orElse(0));
    }

    private void show(int wanted) {
        int index = Math.min(wanted, items.size() - 1);
        select(index);
        reveal.accept(index);
    }

    private void list() {
        List<ItemModel> listed = new ArrayList<>();
        for (GameModel<?, ?> game : games.value()) {
            List<Entry> own = new ArrayList<>(entries);
            own.removeIf(
                    entry -> !entry.isOf(game.definition()) || !result.value().admits(entry.status()));
            if (order.value() == Order.BEST) {
                own.sort(game.results().bestFirst());
            }
            own.forEach(entry -> listed.add(new ItemModel(entry, game)));
        }
        if (order.value() == Order.NEWEST) {
            listed.sort(Comparator.comparingLong(ItemModel::id).reversed());
        }
        items.setAll(listed);
        message.set(
                deleted.isEmpty()
                        ? Message.of(Message.Tone.QUIET, Phrase.of("library.count", listed.size()))
                        : Message.of(Message.Tone.INFO, Phrase.of("library.deleted", deleted.size())));
    }
}
