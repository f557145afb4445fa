package tilepeg.app.text;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import tilepeg.engine.game.Phrase;

/** Puts phrases into one language. Whatever fills a gap is made {@link Printable} first. */
public final class Messages {
    private static final String PLAYER_BUNDLE = "tilepeg.app.text.messages";
    private static final String COMMAND_BUNDLE = "tilepeg.app.text.commands";

    /** For console lines, JSON and the commands' reports, which are the same in every locale. */
    public static final Messages ENGLISH = new Messages(Language.ENGLISH);

    private final Map<String, MessageFormat> formats = new ConcurrentHashMap<>();
    private final Locale language;

    Messages(Language language) {
        this.language = language.bundleLocale();
    }

    /** The help and the reports of the commands. They are not translated. */
    public static ResourceBundle commands() {
        return ResourceBundle.getBundle(COMMAND_BUNDLE, Locale.ROOT);
    }

    /** Text that is the same in every language, such as a code or a file's name. */
    public static Phrase verbatim(Object text) {
        return Phrase.of("verbatim", text.toString());
    }

    /** Some alternatives, of which there is at least one. A plain list stands for all of its items. */
    public static Phrase either(List<Phrase> items) {
        Phrase text = items.get(0);
        for (int index = 1; index < items.size(); index++) {
            text = Phrase.of(index == items.size() - 1 ? "list.or" : "list.next", text, items.get(index));
        }
        return text;
    }

    public String of(String key, Object... arguments) {
        return of(Phrase.of(key, arguments));
    }

    public String of(Phrase phrase) {
        if (phrase.arguments().isEmpty()) {
            return pattern(phrase.key());
        }
        Object[] arguments = phrase.arguments().stream().map(this::filling).toArray();
        MessageFormat format = formats.computeIfAbsent(phrase.key(), key -> new MessageFormat(pattern(key), locale()));
        synchronized (format) {
            return format.format(arguments);
        }
    }

    ResourceBundle bundle() {
        return ResourceBundle.getBundle(PLAYER_BUNDLE, language);
    }

    /** The bundle names its own locale, so that numbers and dates are never in another language than the words. */
    Locale locale() {
        return Locale.forLanguageTag(bundle().getString("locale"));
    }

    private String pattern(String key) {
        ResourceBundle bundle = bundle();
        return (bundle.containsKey(key) ? bundle : commands()).getString(key);
    }

    private Object filling(Object argument) {
        if (argument instanceof Phrase phrase) {
            return of(phrase);
        }
        if (argument instanceof Decimal decimal) {
            return decimal.format(locale());
        }
        if (argument instanceof List<?> items) {
            return listed(items);
        }
        return argument instanceof Number ? argument : Printable.of(argument.toString());
    }

    private String listed(List<?> items) {
        String text = of("verbatim", items.get(0));
        for (int index = 1; index < items.size(); index++) {
            text = of(index == items.size() - 1 ? "list.last" : "list.next", text, items.get(index));
        }
        return text;
    }
}
