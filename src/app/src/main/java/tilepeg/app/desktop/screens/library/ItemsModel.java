package tilepeg.app.desktop.screens.library;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableMap;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.Catalogue;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Listing;

/**
 * The games in the list. It knows all their numbers, and fetches what to say of them a page at a time, as they come
 * into view.
 */
public final class ItemsModel {
    private static final int PAGE = 64;

    /** What the library's thread fetches for a new list. */
    record Fetched(List<Long> numbers, int index, List<Entry> page) {
        /** With the page of the row that is to be chosen, which is found among the numbers. */
        static Fetched from(Catalogue catalogue, Listing listing, ToIntFunction<List<Long>> chosen) {
            List<Long> numbers = catalogue.numbers(listing);
            int index = Math.min(Math.max(0, chosen.applyAsInt(numbers)), numbers.size() - 1);
            return new Fetched(numbers, index, catalogue.entries(pageOf(numbers, index)));
        }
    }

    private final LibraryAccess library;
    private final List<GameModel<?, ?>> games;
    private final ObservableList<Long> numbers = FXCollections.observableArrayList();
    private final ObservableMap<Long, ItemModel> items = FXCollections.observableHashMap();
    private final Set<Integer> pagesAsked = new HashSet<>();

    ItemsModel(LibraryAccess library, List<GameModel<?, ?>> games) {
        this.library = library;
        this.games = games;
    }

    public ObservableList<Long> getNumbers() {
        return numbers;
    }

    /** The game with a number, once its page is in. */
    ObservableValue<Optional<ItemModel>> item(ObservableValue<Long> number) {
        return Bindings.createObjectBinding(() -> Optional.ofNullable(items.get(number.getValue())), items, number);
    }

    void show(Fetched fetched) {
        items.clear();
        pagesAsked.clear();
        pagesAsked.add(fetched.index / PAGE);
        add(fetched.page);
        numbers.setAll(fetched.numbers);
    }

    /** Fetches a row's page, unless it has been. The next key may be meant for that row. */
    void need(int index) {
        if (index >= 0 && index < numbers.size() && pagesAsked.add(index / PAGE)) {
            List<Long> page = pageOf(numbers, index);
            library.await(
                    opened -> opened.attempt(() -> opened.catalogue().entries(page))
                            .orElse(List.of()),
                    this::add);
        }
    }

    private void add(List<Entry> entries) {
        for (GameModel<?, ?> game : games) {
            entries.stream()
                    .filter(entry -> entry.isOf(game.definition()))
                    .forEach(entry -> items.put(entry.id(), new ItemModel(entry, game)));
        }
    }

    private static List<Long> pageOf(List<Long> numbers, int index) {
        int first = index / PAGE * PAGE;
        return List.copyOf(numbers.subList(first, Math.min(numbers.size(), first + PAGE)));
    }
}
