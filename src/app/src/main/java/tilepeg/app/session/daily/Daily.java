package tilepeg.app.session.daily;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/** The game of a date: the usual setup, with the date's digits for its seed, as in 20261226. */
public final class Daily {
    private static final int FIRST_YEAR = 2000;
    private static final int LAST_YEAR = 9999;

    private Daily() {}

    /** @throws BadInputException if the text is no ISO date in range */
    public static LocalDate parse(String text) {
        return parsed(text.strip(), DateTimeFormatter.ISO_LOCAL_DATE)
                .orElseThrow(() -> new BadInputException("daily.date", BadInputException.excerpt(text), FIRST_YEAR));
    }

    public static <P extends Position<P, M>, M> P start(GameDefinition<P, M> definition, LocalDate date) {
        return definition.usualStart(Long.parseLong(date.format(DateTimeFormatter.BASIC_ISO_DATE)));
    }

    /** The date whose game this is, if it is one. */
    public static <P extends Position<P, M>, M> Optional<LocalDate> dateOf(
            GameDefinition<P, M> definition, Game<P, M> game) {
        P start = game.history().start();
        return Optional.ofNullable(
                        game.mode().counts() ? definition.codec().setup(start).get("seed") : null)
                .map(Object::toString)
                .filter(seed -> seed.matches("\\d{8}"))
                .flatMap(seed -> parsed(seed, DateTimeFormatter.BASIC_ISO_DATE))
                .filter(date -> start(definition, date).equals(start));
    }

    private static Optional<LocalDate> parsed(String text, DateTimeFormatter format) {
        try {
            return Optional.of(LocalDate.parse(text, format))
                    .filter(date -> date.getYear() >= FIRST_YEAR && date.getYear() <= LAST_YEAR);
        } catch (DateTimeParseException noDate) {
            return Optional.empty();
        }
    }
}
