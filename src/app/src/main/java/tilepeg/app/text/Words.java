package tilepeg.app.text;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.ResourceBundle;
import tilepeg.engine.game.Phrase;

/** Text in the player's language, for the window and the terminal's full screen. */
public final class Words {
    private static volatile Messages player = Messages.ENGLISH;

    private Words() {}

    /** Chooses the language. Text that has been made already stays as it is. */
    public static void use(Language language) {
        player = language.equals(Language.ENGLISH) ? Messages.ENGLISH : new Messages(language);
    }

    public static String of(String key, Object... arguments) {
        return player.of(key, arguments);
    }

    public static String of(Phrase phrase) {
        return player.of(phrase);
    }

    /** The name of a constant, from the messages whose keys start with a prefix. */
    public static String of(String prefix, Enum<?> constant) {
        return player.of(Tokens.phrase(prefix, constant));
    }

    /** A reason, which is worded to follow a colon, as a sentence of its own. */
    public static String sentence(Phrase reason) {
        return capitalised(of("sentence", reason));
    }

    public static String capitalised(String text) {
        return text.substring(0, 1).toUpperCase(player.locale()) + text.substring(1);
    }

    public static String number(long number) {
        return of("verbatim", number);
    }

    public static String day(Instant instant) {
        return dated("format.day", instant);
    }

    public static String day(LocalDate date) {
        return DateTimeFormatter.ofPattern(of("format.day"), player.locale()).format(date);
    }

    /** Without the year. */
    public static String dayOfYear(LocalDate date) {
        return DateTimeFormatter.ofPattern(of("format.day-of-year"), player.locale())
                .format(date);
    }

    public static String weekday(LocalDate date) {
        return date.getDayOfWeek().getDisplayName(TextStyle.SHORT_STANDALONE, player.locale());
    }

    public static String minute(Instant instant) {
        return dated("format.minute", instant);
    }

    /** For the {@code %key} of an FXML file. */
    public static ResourceBundle bundle() {
        return player.bundle();
    }

    private static String dated(String format, Instant instant) {
        return DateTimeFormatter.ofPattern(of(format), player.locale()).format(instant.atZone(ZoneId.systemDefault()));
    }
}
