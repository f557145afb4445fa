package tilepeg.app.storage;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilepeg.engine.game.BadInputException;

/** The fields of a JSON object from outside. A field that is missing or of the wrong type is refused by name. */
public final class Fields {
    private static final int DEEPEST_NESTING = 32;
    private static final Pattern PLACE = Pattern.compile("line \\d+ column \\d+");

    private final JsonObject object;

    private Fields(JsonObject object) {
        this.object = object;
    }

    static Fields parse(String json) {
        JsonReader reader = new JsonReader(new StringReader(json));
        reader.setStrictness(Strictness.STRICT);
        reader.setNestingLimit(DEEPEST_NESTING);
        try {
            JsonElement value = JsonParser.parseReader(reader);
            if (reader.peek() != JsonToken.END_DOCUMENT || !value.isJsonObject()) {
                throw new BadInputException("it is not a Tilepeg game");
            }
            return new Fields(value.getAsJsonObject());
        } catch (JsonParseException | IOException failure) {
            throw new BadInputException(explain(failure));
        }
    }

    private static String explain(Exception failure) {
        String detail = String.valueOf(failure.getMessage());
        if (detail.contains("Nesting limit")) {
            return "it is nested deeper than " + DEEPEST_NESTING + " levels";
        }
        Matcher place = PLACE.matcher(detail);
        boolean cut = failure.getCause() instanceof EOFException || detail.contains("Unterminated string");
        return (cut ? "it is cut short" : "it is not valid JSON") + (place.find() ? " at " + place.group() : "");
    }

    public boolean has(String name) {
        return object.has(name) && !object.get(name).isJsonNull();
    }

    public String text(String name) {
        return primitive(name, JsonPrimitive::isString, "text").getAsString();
    }

    /** The field's value, or the given one if the field is not there. */
    public boolean flag(String name, boolean absent) {
        return has(name)
                ? primitive(name, JsonPrimitive::isBoolean, "true or false").getAsBoolean()
                : absent;
    }

    public long whole(String name) {
        try {
            return primitive(name, JsonPrimitive::isNumber, "a whole number")
                    .getAsBigDecimal()
                    .longValueExact();
        } catch (ArithmeticException | NumberFormatException notWhole) {
            throw wrong(name, "a whole number of at most 64 bits");
        }
    }

    public int count(String name) {
        long value = whole(name);
        if (value < 0 || value > Integer.MAX_VALUE) {
            throw wrong(name, "a count");
        }
        return (int) value;
    }

    List<String> texts(String name) {
        if (!(field(name) instanceof JsonArray array)) {
            throw wrong(name, "a list");
        }
        List<String> texts = new ArrayList<>(array.size());
        for (JsonElement element : array) {
            if (!(element instanceof JsonPrimitive text) || !text.isString()) {
                throw new BadInputException("item " + (texts.size() + 1) + " of \"" + name + "\" must be text");
            }
            texts.add(text.getAsString());
        }
        return texts;
    }

    Fields object(String name) {
        if (!field(name).isJsonObject()) {
            throw wrong(name, "an object");
        }
        return new Fields(object.getAsJsonObject(name));
    }

    private JsonPrimitive primitive(String name, Predicate<JsonPrimitive> fits, String expected) {
        if (field(name) instanceof JsonPrimitive value && fits.test(value)) {
            return value;
        }
        throw wrong(name, expected);
    }

    private JsonElement field(String name) {
        if (!has(name)) {
            throw new BadInputException("the field \"" + name + "\" is missing");
        }
        return object.get(name);
    }

    private static BadInputException wrong(String name, String expected) {
        return new BadInputException("the field \"" + name + "\" must be " + expected);
    }
}
