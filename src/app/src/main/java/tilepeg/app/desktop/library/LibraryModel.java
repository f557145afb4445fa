package tilepeg.app.desktop.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import tilepeg.app.desktop.shell.Background;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Message;
import tilepeg.app.play.Sitting;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Catalogue;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Faults;
import tilepeg.app.storage.Game;
import tilepeg.app.storage.GameFile;
import tilepeg.app.storage.LibraryException;
import tilepeg.app.storage.Status;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/** The stored games that pass the filters, and what can be done with them. What goes wrong becomes a message. */
final class LibraryModel {
    /** Which results are listed. */
    enum Result {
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
    enum Order {
        NEWEST,
        BEST
    }

    /** A stored game, and the game that it is one of. */
    record Item(Entry entry, DesktopGame<?, ?> game) {}

    private final Catalogue catalogue;

    private final ObjectProperty<List<DesktopGame<?, ?>>> shownGames;
    private final ObjectProperty<Result> result = new SimpleObjectProperty<>(Result.ALL);
    private final ObjectProperty<Order> order = new SimpleObjectProperty<>(Order.NEWEST);
    private final ObservableList<Item> items = FXCollections.observableArrayList();
    private final ObservableList<Long> deleted = FXCollections.observableArrayList();
    private final ReadOnlyObjectWrapper<Message> message = new ReadOnlyObjectWrapper<>(Message.NONE);
    private final Background importer = new Background();
    private List<Entry> entries = List.of();

    LibraryModel(Catalogue catalogue, List<DesktopGame<?, ?>> games) {
        this.catalogue = catalogue;

        shownGames = new SimpleObjectProperty<>(games);
        Stream.of(shownGames, result, order).forEach(filter -> filter.addListener((observed, old, now) -> list()));
    }

    ObjectProperty<List<DesktopGame<?, ?>>> shownGames() {
        return shownGames;
    }

    ObjectProperty<Result> result() {
        return result;
    }

    ObjectProperty<Order> order() {
        return order;
    }

    ObservableList<Item> items() {
        return items;
    }

    ObservableValue<Message> message() {
        return message.getReadOnlyProperty();
    }

    BooleanExpression canUndo() {
        return Bindings.isNotEmpty(deleted);
    }

    void reload() {
        attempt(() -> {
            entries = catalogue.entries();
            list();
        });
    }

    void delete(Item item) {
        attempt(() -> {
            catalogue.delete(item.entry().id());
            item.game().play().forget(item.entry().id());
            deleted.add(item.entry().id());
            reload();
        });
    }

    /** Brings back the game that was deleted last, and tells which. */
    void undoDelete(LongConsumer restored) {
        attempt(() -> {
            long id = deleted.get(deleted.size() - 1);
            catalogue.restore(id);
            deleted.remove(deleted.size() - 1);
            reload();
            restored.accept(id);
        });
    }

    /** Ends the offer to undo. */
    void purge() {
        List<Long> ids = List.copyOf(deleted);
        deleted.clear();
        attempt(() -> ids.forEach(catalogue::purge));
    }

    void importFrom(Path file, LongConsumer imported) {
        importer.run(
                () -> catalogue.add(GameFile.read(file, Sitting.KINDS)),
                outcome -> {
                    reload();
                    imported.accept(outcome.id());
                    message.set(new Message(Message.Tone.GOOD, "", Words.sentence(outcome.inWords())));
                },
                cause -> message.set(Message.refusal(cause)));
    }

    void exportTo(Path file, Item item) {
        attempt(() -> {
            String text = GameFile.write(load(item.game(), item.entry()));
            try {
                Files.writeString(file, text + "\n");
            } catch (IOException failure) {
                throw new BadInputException("cannot write " + file + ": " + Faults.reason(failure));
            }
            message.set(new Message(Message.Tone.GOOD, "", Words.sentence("exported to " + file)));
        });
    }

    <P extends Position<P, M>, M> Game<P, M> load(DesktopGame<P, M> game, Entry entry) {
        return catalogue.load(game.play().kind(), entry.id()).game();
    }

    /** Runs something that the library or a stored game may refuse. */
    void attempt(Runnable work) {
        try {
            work.run();
        } catch (BadInputException | LibraryException cause) {
            message.set(Message.refusal(cause));
        }
    }

    private void list() {
        List<Item> listed = new ArrayList<>();
        for (DesktopGame<?, ?> game : shownGames.get()) {
            List<Entry> own = new ArrayList<>(entries);
            own.removeIf(entry -> !game.owns(entry) || !result.get().admits(entry.status()));
            if (order.get() == Order.BEST) {
                own.sort(game.bestFirst());
            }
            own.forEach(entry -> listed.add(new Item(entry, game)));
        }
        if (order.get() == Order.NEWEST) {
            listed.sort(
                    (one, other) -> Long.compare(other.entry().id(), one.entry().id()));
        }
        items.setAll(listed);
        message.set(
                deleted.isEmpty()
                        ? new Message(
                                Message.Tone.QUIET, "", listed.isEmpty() ? "" : Words.count(listed.size(), "game"))
                        : new Message(Message.Tone.INFO, "", Words.count(deleted.size(), "game") + " deleted."));
    }
}
