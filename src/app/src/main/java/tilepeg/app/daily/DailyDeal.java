package tilepeg.app.daily;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/** The game of a date: the usual setup, with the date's digits for its seed, as in 20261226. */
public final class DailyDeal {
    private static final int FIRST_YEAR = 2000;
    private static final int LAST_YEAR = 9999;

    private DailyDeal() {}

    /** @throws BadInputException if the text is no ISO date in range */
    public static LocalDate parse(String text) {
        try {
            LocalDate date = LocalDate.parse(text.strip());
            if (date.getYear() >= FIRST_YEAR && date.getYear() <= LAST_YEAR) {
                return date;
            }
        } catch (DateTimeParseException noDate) {
            // Refused below.
        }
        throw new BadInputException("daily.date", BadInputException.excerpt(text), FIRST_YEAR);
    }

    public static <P extends Position<P, M>, M> P start(GameDefinition<P, M> definition, LocalDate date) {
        return definition.usualStart(Long.parseLong(date.format(DateTimeFormatter.BASIC_ISO_DATE)));
    }
}
