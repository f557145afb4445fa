package tilepeg.app.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.app.text.Decimal;

/** Writes JSON on one line, from maps, lists, texts, numbers, flags and optionals. An empty optional is null. */
public final class Json {
    static final int DEEPEST_NESTING = 32;
    static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST_NESTING)
                    .build())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private Json() {}

    /** An object that keeps its order, from names and values in turn. More may be put in. */
    public static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            object.put((String) namesAndValues[index], namesAndValues[index + 1]);
        }
        return object;
    }

    /** A number that is rounded, and has no zeros at its end but one after the point. */
    public static BigDecimal rounded(double number, int places) {
        BigDecimal value = Decimal.of(number, places).value().stripTrailingZeros();
        return value.scale() < 1 ? value.setScale(1) : value;
    }

    public static String text(Object value) {
        StringWriter text = new StringWriter();
        write(value, text);
        return text.toString();
    }

    /** A list may be given as a {@link Stream}, whose items are then made one at a time. */
    public static void write(Object value, Writer out) {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            write(value, json);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Map<?, ?> object) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : object.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof Stream<?> items) {
            json.writeStartArray();
            for (Iterator<?> rest = items.iterator(); rest.hasNext(); ) {
                write(rest.next(), json);
            }
            json.writeEndArray();
        } else if (value instanceof List<?> items) {
            write(items.stream(), json);
        } else if (value instanceof Optional<?> maybe && maybe.isPresent()) {
            write(maybe.get(), json);
        } else {
            json.writeObject(value instanceof Optional ? null : value);
        }
    }
}
