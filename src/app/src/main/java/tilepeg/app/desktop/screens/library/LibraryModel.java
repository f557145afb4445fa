package tilepeg.app.desktop.screens.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.Catalogue;
import tilepeg.app.library.Import;
import tilepeg.app.library.Library;
import tilepeg.app.library.files.GameFile;
import tilepeg.app.library.records.Listing;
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

        Set<Status> statuses() {
            return switch (this) {
                case ALL -> Set.of(Status.values());
                case UNFINISHED -> Set.of(Status.PLAYING, Status.ABANDONED);
                case WON -> Set.of(Status.WON);
                case LOST -> Set.of(Status.LOST);
            };
        }
    }

    /** Which games come first. */
    public enum Order {
        NEWEST,
        BEST
    }

    private final LibraryAccess library;

    private final Selection<List<GameModel<?, ?>>> games;
    private final Selection<Result> result = Selection.ofEnum("library.result", Result.ALL);
    private final Selection<Order> order = Selection.ofEnum("library.order", Order.NEWEST);
    private final ItemsModel items;
    private final ObjectProperty<Long> selectedNumber = new SimpleObjectProperty<>(0L);
    private final ObservableValue<Optional<ItemModel>> selected;
    private final ObservableList<ItemModel> deleted = FXCollections.observableArrayList();
    private final Live<Message> message = new Live<>(Message.NONE);
    private final Live<String> count = new Live<>("");
    private IntConsumer reveal = index -> {};

    LibraryModel(LibraryAccess library, List<GameModel<?, ?>> allGames) {
        this.library = library;

        items = new ItemsModel(library, allGames);
        selected = items.item(selectedNumber);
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
                .forEach(filter -> filter.valueProperty().subscribe((old, now) -> reload(numbers -> 0)));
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

    public ItemsModel getItems() {
        return items;
    }

    public Live<Message> getMessage() {
        return message;
    }

    public Live<String> getCount() {
        return count;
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
        items.need(index);
        selectedNumber.set(
                index < 0 || index >= items.getNumbers().size()
                        ? 0
                        : items.getNumbers().get(index));
    }

    /** Lists the games again, and stays on the selected one unless there are new ones to see. */
    void reload() {
        long before = selectedNumber.get();
        Optional<Long> top = items.getNumbers().stream().findFirst();
        reload(numbers -> numbers.stream().findFirst().equals(top) ? numbers.indexOf(before) : 0);
    }

    void delete(ItemModel item) {
        int index = items.getNumbers().indexOf(item.id());
        change(catalogue -> catalogue.delete(item.id()), () -> {
            item.game().forget(item.id());
            deleted.add(item);
            reload(numbers -> index);
        });
    }

    /** Brings back the game that was deleted last. */
    void undoDelete() {
        ItemModel item = deleted.get(deleted.size() - 1);
        change(catalogue -> catalogue.undelete(item.id()), () -> {
            deleted.remove(item);
            reload(numbers -> numbers.indexOf(item.id()));
        });
    }

    /** Ends the offer to undo. */
    void purge() {
        List.copyOf(deleted)
                .forEach(item -> library.tell(opened -> opened.catalogue().purge(item.id())));
        deleted.clear();
    }

    void importFrom(List<Path> files) {
        importing(opened -> Import.read(opened, files));
    }

    void importPasted(String text) {
        importing(opened -> Import.pasted(opened, text));
    }

    private void importing(Function<Library, Import> reader) {
        message.set(Message.of(Message.Tone.INFO, Phrase.of("library.importing")));
        library.withFiles(
                reader::apply,
                read -> library.ask(opened -> read.into(opened.catalogue()), this::showImport, this::refuse),
                this::refuse);
    }

    /** In our own format, unless another program's is named. */
    void exportTo(Path file, ItemModel item, Optional<String> format) {
        library.<GameFile<?, ?>>ask(
                opened -> opened.catalogue().load(item.game().definition(), item.id()),
                game -> library.withFiles(
                        opened -> {
                            opened.catalogue().export(game, file, format.orElse(GameFile.OWN_FORMAT));
                            return Phrase.of("library.exported", file);
                        },
                        this::praise,
                        this::refuse),
                this::refuse);
    }

    void refuse(Phrase reason) {
        message.set(Message.refusal(reason));
    }

    private void showImport(Import.Outcome outcome) {
        outcome.game().ifPresent(id -> reload(numbers -> numbers.indexOf(id)));
        String text = outcome.sentences().stream().map(Words::sentence).collect(Collectors.joining(" "));
        library.afterFetches(
                () -> message.set(new Message(outcome.isComplete() ? Message.Tone.GOOD : Message.Tone.BAD, "", text)));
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

    /** The row to select is chosen from the new list's numbers, on the library's thread. */
    private void reload(ToIntFunction<List<Long>> chosen) {
        Listing listing =
                new Listing(definitions(games.value()), result.value().statuses(), order.value() == Order.BEST);
        library.await(
                opened -> ItemsModel.Fetched.from(opened.catalogue(), listing, chosen),
                fetched -> {
                    items.show(fetched);
                    select(fetched.index());
                    reveal.accept(fetched.index());
                    count.set(Words.of("library.count", fetched.numbers().size()));
                    message.set(summary());
                },
                this::refuse);
    }

    private Message summary() {
        if (deleted.isEmpty()) {
            return Message.NONE;
        }
        boolean counted = deleted.stream().anyMatch(item -> item.entry().counts());
        return Message.of(
                Message.Tone.INFO, Phrase.of(counted ? "library.deleted.counted" : "library.deleted", deleted.size()));
    }

    private static List<GameDefinition<?, ?>> definitions(List<GameModel<?, ?>> some) {
        return some.stream().<GameDefinition<?, ?>>map(GameModel::definition).toList();
    }
}
