package tilepeg.app.json;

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
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.game.BadInputException;

/** Reads JSON values one after another, in any encoding that JSON may have. */
public final class JsonValues {
    /** The number that stands for one too large or too finely divided to be any field's. */
    private static final double NOT_WHOLE = 0.5;

    /** Any whole number of so many characters is a long. */
    private static final int LONG_DIGITS = 18;

    /** So that no file fills the memory. Every object, list and field is a part, and every text or number that is new. */
    private static final int MOST_PARTS = 1_000_000;

    private final JsonParser parser;

    /** Equal texts are shared, since a long game repeats a few of them a million times. */
    private final Map<String, String> texts = new HashMap<>();

    private final Map<String, Number> numbers = new HashMap<>();
    private int parts;

    /** Bytes in memory hold nothing that must be closed. */
    public JsonValues(byte[] json) {
        try {
            parser = Json.FACTORY.createParser(json);
        } catch (IOException notText) {
            throw new BadInputException("json.not-text");
        }
    }

    /** The next value, which must be an object. */
    public Optional<Fields> next() {
        try {
            if (parser.nextToken() == null) {
                return Optional.empty();
            }
            texts.clear();
            numbers.clear();
            parts = 0;
            if (read() instanceof Fields fields) {
                return Optional.of(fields);
            }
            throw new BadInputException("file.foreign");
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    public Fields first() {
        return next().orElseThrow(() -> new BadInputException("file.empty"));
    }

    public void requireEnd() {
        try {
            if (parser.nextToken() != null) {
                throw invalid("json.invalid");
            }
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    private BadInputException refusal(IOException failure) {
        if (!(failure instanceof JsonProcessingException bad)) {
            return new BadInputException("json.not-text");
        }
        if (parser.getParsingContext().getNestingDepth() > Json.DEEPEST_NESTING) {
            return new BadInputException("json.deep", Json.DEEPEST_NESTING);
        }
        return invalid(
                bad instanceof JsonEOFException || bad.getOriginalMessage().contains("end-of-input")
                        ? "json.cut"
                        : "json.invalid");
    }

    private BadInputException invalid(String key) {
        return new BadInputException(
                key,
                parser.currentLocation().getLineNr(),
                parser.currentLocation().getColumnNr());
    }

    private <T> T part(T part) {
        if (++parts > MOST_PARTS) {
            throw new BadInputException("json.parts", MOST_PARTS);
        }
        return part;
    }

    private @Nullable Object read() throws IOException {
        switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Object> object = part(new HashMap<>());
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    String name = part(parser.currentName());
                    parser.nextToken();
                    Object value = read();
                    object.compute(name, (unused, earlier) -> value);
                }
                return new Fields(object);
            }
            case START_ARRAY -> {
                List<@Nullable Object> items = part(new ArrayList<>());
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(read());
                }
                return items;
            }
            case VALUE_STRING -> {
                return texts.computeIfAbsent(parser.getText(), this::part);
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                boolean isLong = parser.hasToken(JsonToken.VALUE_NUMBER_INT) && parser.getTextLength() <= LONG_DIGITS;
                // On JDK 25 the first BigDecimal takes 30 ms, which a start would wait for.
                return numbers.computeIfAbsent(
                        parser.getText(), text -> part(isLong ? Long.valueOf(text) : number(text)));
            }
            case VALUE_TRUE, VALUE_FALSE -> {
                return parser.getBooleanValue();
            }
            default -> {
                return null;
            }
        }
    }

    private static Number number(String text) {
        try {
            return new BigDecimal(text);
        } catch (NumberFormatException exponentOutOfRange) {
            return NOT_WHOLE;
        }
    }
}
