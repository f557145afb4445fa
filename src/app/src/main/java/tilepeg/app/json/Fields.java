package tilepeg.app.json;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.game.BadInputException;

/** The fields of a JSON object from outside. A field that is missing or of the wrong type is refused by name. */
public final class Fields {
    /** The largest whole number that every JSON tool keeps, with room for a score to grow. */
    private static final long LARGEST_AMOUNT = 1L << 50;

    private final Map<String, Object> values;

    Fields(Map<String, Object> values) {
        this.values = values;
    }

    /** Reads one object, in any encoding that JSON may have. */
    public static Fields parse(byte[] json) {
        JsonValues values = new JsonValues(json);
        Fields fields = values.first();
        values.requireEnd();
        return fields;
    }

    public static Fields parse(String json) {
        return parse(json.getBytes(StandardCharsets.UTF_8));
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public String text(String name) {
        return field(name, String.class, "json.text");
    }

    /** Empty if it is missing or of another type. */
    public String textOrNothing(String name) {
        return values.get(name) instanceof String text ? text : "";
    }

    /** Empty if it is missing or no list. The given value stands for each item that is no count. */
    public int[] countsOrNothing(String name, int unknown) {
        List<?> items = values.get(name) instanceof List<?> list ? list : List.of();
        return items.stream()
                .mapToInt(item -> item instanceof Number number
                                && number.doubleValue() >= 0
                                && number.doubleValue() <= Integer.MAX_VALUE
                        ? (int) number.doubleValue()
                        : unknown)
                .toArray();
    }

    /** The field's value, or the given one if the field is not there. */
    public boolean flag(String name, boolean absent) {
        return has(name) ? field(name, Boolean.class, "json.flag") : absent;
    }

    public long whole(String name) {
        try {
            Number number = field(name, Number.class, "json.whole");
            return number instanceof Long whole ? whole : new BigDecimal(number.toString()).longValueExact();
        } catch (ArithmeticException notWhole) {
            throw new BadInputException("json.long", name);
        }
    }

    public int count(String name) {
        return (int) upTo(Integer.MAX_VALUE, name);
    }

    /** A count that may be very large. */
    public long amount(String name) {
        return upTo(LARGEST_AMOUNT, name);
    }

    public List<Fields> objects(String name) {
        List<?> items = field(name, List.class, "json.list");
        return items.stream().map(item -> item(item, Fields.class, name)).toList();
    }

    /** A list of lists of objects, any of which may be null. */
    public List<List<Optional<Fields>>> table(String name) {
        List<?> lines = field(name, List.class, "json.list");
        return lines.stream()
                .<List<?>>map(line -> item(line, List.class, name))
                .map(line -> line.stream()
                        .map(cell -> Optional.ofNullable(cell).map(given -> item(given, Fields.class, name)))
                        .toList())
                .toList();
    }

    public List<String> texts(String name) {
        List<?> items = field(name, List.class, "json.list");
        List<String> texts = new ArrayList<>(items.size());
        for (Object item : items) {
            if (!(item instanceof String text)) {
                throw new BadInputException("json.item", texts.size() + 1, name);
            }
            texts.add(text);
        }
        return texts;
    }

    public Fields object(String name) {
        return field(name, Fields.class, "json.object");
    }

    private long upTo(long most, String name) {
        long value = whole(name);
        if (value < 0 || value > most) {
            throw new BadInputException("json.count", name);
        }
        return value;
    }

    private static <T> T item(@Nullable Object item, Class<T> type, String list) {
        if (item == null || !type.isInstance(item)) {
            throw new BadInputException("json.items", list);
        }
        return type.cast(item);
    }

    private <T> T field(String name, Class<T> type, String refusal) {
        Object value = values.get(name);
        if (value == null || !type.isInstance(value)) {
            throw new BadInputException(value == null ? "json.missing" : refusal, name);
        }
        return type.cast(value);
    }
}
