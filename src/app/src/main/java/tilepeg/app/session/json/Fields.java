package tilepeg.app.session.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.game.BadInputException;

/** The fields of a JSON object from outside. A field that is missing or of the wrong type is refused by name. */
public final class Fields {
    /** The number that stands for one too large or too finely divided to be any field's. */
    private static final BigDecimal NOT_WHOLE = new BigDecimal("0.5");

    private final Map<String, Object> values;

    private Fields(Map<String, Object> values) {
        this.values = values;
    }

    /** Reads one object, in any encoding that JSON may have. */
    public static Fields parse(byte[] json) {
        try (JsonParser parser = Json.FACTORY.createParser(json)) {
            return parse(parser);
        } catch (IOException notText) {
            throw new BadInputException("json.not-text");
        }
    }

    private static Fields parse(JsonParser parser) throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw new BadInputException("file.empty");
            }
            Object value = read(parser, new HashMap<>());
            if (parser.nextToken() != null) {
                throw invalid("json.invalid", parser);
            }
            if (value instanceof Fields fields) {
                return fields;
            }
            throw new BadInputException("file.foreign");
        } catch (JsonProcessingException failure) {
            if (parser.getParsingContext().getNestingDepth() > Json.DEEPEST_NESTING) {
                throw new BadInputException("json.deep", Json.DEEPEST_NESTING);
            }

            boolean cut = failure instanceof JsonEOFException
                    || failure.getOriginalMessage().contains("end-of-input");
            throw invalid(cut ? "json.cut" : "json.invalid", parser);
        }
    }

    private static BadInputException invalid(String key, JsonParser parser) {
        return new BadInputException(
                key,
                parser.currentLocation().getLineNr(),
                parser.currentLocation().getColumnNr());
    }

    /** Equal texts are shared, since a long game repeats a few of them a million times. */
    private static @Nullable Object read(JsonParser parser, Map<String, String> texts) throws IOException {
        switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Object> object = new HashMap<>();
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    String name = parser.currentName();
                    parser.nextToken();
                    Object value = read(parser, texts);
                    object.compute(name, (unused, earlier) -> value);
                }
                return new Fields(object);
            }
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(read(parser, texts));
                }
                return items;
            }
            case VALUE_STRING -> {
                return texts.computeIfAbsent(parser.getText(), text -> text);
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                return number(parser.getText());
            }
            case VALUE_TRUE, VALUE_FALSE -> {
                return parser.getBooleanValue();
            }
            default -> {
                return null;
            }
        }
    }

    private static BigDecimal number(String text) {
        try {
            return new BigDecimal(text);
        } catch (NumberFormatException exponentOutOfRange) {
            return NOT_WHOLE;
        }
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public String text(String name) {
        return field(name, String.class, "json.text");
    }

    /** For a field that earlier versions ignored, and so may hold anything. */
    public String textOrNothing(String name) {
        return values.get(name) instanceof String text ? text : "";
    }

    /** The field's value, or the given one if the field is not there. */
    public boolean flag(String name, boolean absent) {
        return has(name) ? field(name, Boolean.class, "json.flag") : absent;
    }

    public long whole(String name) {
        try {
            return field(name, BigDecimal.class, "json.whole").longValueExact();
        } catch (ArithmeticException notWhole) {
            throw new BadInputException("json.long", name);
        }
    }

    public int count(String name) {
        long value = whole(name);
        if (value < 0 || value > Integer.MAX_VALUE) {
            throw new BadInputException("json.count", name);
        }
        return (int) value;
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

    private <T> T field(String name, Class<T> type, String refusal) {
        Object value = values.get(name);
        if (value == null || !type.isInstance(value)) {
            throw new BadInputException(value == null ? "json.missing" : refusal, name);
        }
        return type.cast(value);
    }
}
